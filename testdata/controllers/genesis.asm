; Counts the frames in which the C button of a Genesis pad is held.
presses = $80
isPad   = $81
        include "frame.h"
EachLine
        cpy #100
        bne EachFrame
        bit INPT1
        bmi .released
        bit isPad
        bpl EachFrame
        inc presses
        rts
.released
        lda #$80                ; only a pad ever holds the pin high
        sta isPad
EachFrame
        rts
        VECTORS
