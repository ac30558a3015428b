; Counts the steps of an Amiga mouse, to the right and down. Each axis has every other line.
across  = $80
down    = $81
        include "frame.h"
        include "graycode.h"
EachLine
        tya
        lsr
        bcs .down
        FOLLOW across, $80, $20
EachFrame
        rts
.down   FOLLOW down, $40, $10
        rts
        VECTORS
