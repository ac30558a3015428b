; Copies one byte of a SaveKey in the right port, adding 1: from $3000 to $3001, once, at power-on.
; `refusals` counts how often the chip was still busy afterwards.
value    = $80
refusals = $81
done     = $82
SDA      = $04                  ; a 1 in SWACNT pulls the line low
SCL      = $08
        include "frame.h"

        mac LINES
        lda #{1}
        sta SWACNT
        endm

EachFrame
        bit done
        bmi EachLine
        dec done
        ldy #$00
        jsr Address
        jsr Begin
        lda #$A1
        jsr Send
        lda #$FF                ; leaves the data line to the chip
        jsr Send
        ldy value
        jsr Stop
        iny
        tya
        pha
        ldy #$01
        jsr Address
        pla
        jsr Send
        jsr Stop
.poll   inc refusals
        jsr Begin
        lda #$A0
        jsr Send
        bcs .poll
        dec refusals
Stop    LINES SCL | SDA
        LINES SDA
        LINES 0
EachLine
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
        VECTORS
