; Y is stored before it is loaded.
        include frame.h
        org $F000
Start
        CLEAR_BELOW $FF
        if !FAULTY
        ldy #0
        endif
        sty colour ; want unset: uses Y
Frame
        SYNC
        REST
        VECTORS
