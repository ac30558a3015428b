; Talks to a SaveKey in the right port. The includer defines `value`, a byte of RAM.
SDA      = $04                  ; a 1 in SWACNT pulls the line low
SCL      = $08

        mac LINES
        lda #{1}
        sta SWACNT
        endm

Stop    LINES SCL | SDA
        LINES SDA
        LINES 0
        rts

Begin   LINES SCL
        LINES 0
        LINES SDA
        rts

; Sets the chip's address to $3000 + Y.
Address jsr Begin
        lda #$A0
        jsr Send
        lda #$30
        jsr Send
        tya
; Clocks out A while clocking in `value`. Returns with the carry set if nothing acknowledged it.
Send    sta value
        ldx #8
.bit    asl value
        jsr Clock
        lda value
        adc #0
        sta value
        dex
        bne .bit
        sec
; Clocks out the carry, and clocks the line back into it.
Clock   lda #SCL
        bcs .high
        lda #SCL | SDA
.high   sta SWACNT
        and #SDA
        sta SWACNT
        pha
        lda SWCHA
        and #SDA
        cmp #SDA
        pla
        ora #SCL
        sta SWACNT
        rts
