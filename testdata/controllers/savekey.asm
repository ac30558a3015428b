; Copies one byte of a SaveKey in the right port, adding 1: from $3000 to $3001, once, at power-on.
; `refusals` counts how often the chip was still busy afterwards.
value    = $80
refusals = $81
done     = $82
        include "frame.h"
        include "i2c.h"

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
        jmp Stop
EachLine
        rts
        VECTORS
