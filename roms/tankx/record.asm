; The stored form of an entry: eight bytes, enciphered together as one block. A change to any stored
; bit scrambles all eight, and they then fail their check. The key is right here, so this stops casual
; editing and no more.
;
;   format 2   the score's three BCD bytes, three initials, "X", 2
;   format 1   the score's three BCD bytes, "TNKX", 1; it is read as an unsigned entry, and never written

RECORD_FORMAT   = 2
RECORD_MARK     = 6             ; offsets in a record
RECORD_VERSION  = 7

Format1Check    .byte "TNK"
; A round uses eight bytes of this, starting at its own number.
CipherKey       .byte $5B, $C7, $19, $E2, $8D, $36, $A4, $7F, $D1, $48, $93, $2E, $F5, $6A, $BC

; Makes the record from the entry at offset X.
ComposeRecord subroutine
        ldy #0
.copy   lda table,x
        sta record + WRITE,y
        inx
        iny
        cpy #RECORD_MARK
        bcc .copy
        lda #'X
        sta record + RECORD_MARK + WRITE
        lda #RECORD_FORMAT
        sta record + RECORD_VERSION + WRITE
        rts

; Makes the candidate from the deciphered record. Sets C if the record is valid.
ParseRecord subroutine
        lda record + RECORD_MARK
        cmp #'X
        bne .refuse
        ldx #INITIALS - 1
.field  lda record,x
        sta candidate,x
        lda record + ENTRY_INITIALS,x
        ldy record + RECORD_VERSION
        cpy #RECORD_FORMAT
        beq .initial
        dey
        bne .refuse
        eor Format1Check,x
        bne .refuse
.initial
        cmp #LETTERS
        bcs .refuse
        sta candidate + ENTRY_INITIALS,x
        dex
        bpl .field
        sec
        rts
.refuse clc
        rts

; Turns A, the byte before the one being changed, into a mask for it. Y picks the key byte.
        MAC STIR
        clc
        adc CipherKey,y
        sta temp
        asl
        adc #0
        asl
        adc #0
        asl
        adc #0                  ; rotated three bits
        adc temp
        ENDM

; Round keyCount of eight: masks each byte in turn with the one before it.
EncryptRound subroutine
        ldy keyCount
        ldx #0
        lda record + RECORD_BYTES - 1
.next   STIR
        eor record,x
        sta record + WRITE,x
        iny
        inx
        cpx #RECORD_BYTES
        bcc .next
        rts

; Undoes round 7 - keyCount.
DecryptRound subroutine
        lda #7 + RECORD_BYTES - 1
        sec
        sbc keyCount
        tay
        ldx #RECORD_BYTES - 1
.next   lda record - 1,x
        cpx #0
        bne .stir
        lda record + RECORD_BYTES - 1
.stir   STIR
        eor record,x
        sta record + WRITE,x
        dey
        dex
        bpl .next
        rts
