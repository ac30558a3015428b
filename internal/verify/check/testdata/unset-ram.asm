; The clearing loop stops short of a variable.
        include frame.h
shade   = $F0
TOP     = $F1 - FAULTY
        org $F000
Start
        CLEAR_BELOW TOP
Frame
        SYNC
        lda shade ; want unset: shade ($F0)
        sta colour
        REST
        VECTORS
