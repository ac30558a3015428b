; Finds the last line of the picture on which each of the left port's paddles had not charged.
found   = $80                   ; 2 bytes
pins    = $82
        include "frame.h"
EachFrame
        lda SWCHA
        sta pins
        rts
EachLine
        ldx #1
.paddle lda INPT0,x
        bmi .charged
        sty found,x
.charged
        dex
        bpl .paddle
        rts
        VECTORS
