; Counts the steps of a driving controller, clockwise.
turned  = $80
        include "frame.h"
        include "graycode.h"
EachFrame
        FOLLOW turned, $20, $10
EachLine
        rts
        VECTORS
