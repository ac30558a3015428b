; The stored form of the high score: its three BCD bytes and a five-byte check
; value, enciphered together as one block. A change to any stored bit scrambles all
; eight bytes, and the check value no longer matches. The key is right here, so this
; stops casual editing and no more.

RECORD_FORMAT   = 1

CheckValue      .byte "TNKX", RECORD_FORMAT
; A round uses eight bytes of this, starting at its own number.
CipherKey       .byte $5B, $C7, $19, $E2, $8D, $36, $A4, $7F, $D1, $48, $93, $2E, $F5, $6A, $BC

ComposeRecord subroutine
        COPY_SCORE highScore, record
        ldx #RECORD_BYTES - SCORE_BYTES - 1
.check  lda CheckValue,x
        sta record + SCORE_BYTES,x
        dex
        bpl .check
        rts

; Takes a deciphered record as stored, and sets C, if it is valid and higher.
OfferRecord subroutine
        ldx #RECORD_BYTES - SCORE_BYTES - 1
.check  lda record + SCORE_BYTES,x
        cmp CheckValue,x
        bne .refuse
        dex
        bpl .check
        COMPARE_SCORES stored, record
        bcs .refuse
        COPY_SCORE record, stored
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
        sta record,x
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
        sta record,x
        dey
        dex
        bpl .next
        rts
