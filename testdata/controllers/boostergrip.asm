; Copies the left port's analogue pins to RAM, once they have had time to charge.
pots    = $80                   ; 2 bytes
        include "frame.h"
EachLine
        cpy #100
        bne EachFrame
        ldx #1
.pin    lda INPT0,x
        and #$80
        sta pots,x
        dex
        bpl .pin
EachFrame
        rts
        VECTORS
