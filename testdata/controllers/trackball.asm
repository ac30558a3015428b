; Counts a trackball's steps, to the right and down.
across  = $80
down    = $81
last    = $82
changed = $83
        include "frame.h"
EachLine
        lda SWCHA
        tax
        eor last
        stx last
        sta changed
        bpl .across
        inc down
        bit last
        bvc .across
        dec down
        dec down
.across and #$20
        beq EachFrame
        inc across
        txa
        and #$10
        beq EachFrame
        dec across
        dec across
EachFrame
        rts
        VECTORS
