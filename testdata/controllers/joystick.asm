; Copies the direction pins and both fire pins to RAM.
pins    = $80
fire    = $81                   ; 2 bytes
        include "frame.h"
EachFrame
        lda SWCHA
        sta pins
        ldx #1
.port   lda INPT4,x
        and #$80
        sta fire,x
        dex
        bpl .port
EachLine
        rts
        VECTORS
