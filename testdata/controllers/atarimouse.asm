; Counts the steps of an Atari mouse, to the right and down. Each axis has every other line.
across  = $80
down    = $81
        include "frame.h"
        include "graycode.h"
EachLine
        tya
        lsr
        bcs .down
        FOLLOW across, $10, $20
EachFrame
        rts
.down   FOLLOW down, $40, $80
        rts
        VECTORS
