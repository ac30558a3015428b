; A missing #.
        include frame.h
        org $F000
Start
        CLEAN_START
Frame
        SYNC
        if FAULTY
        lda 8 ; want undriven: INPT0
        else
        lda #8
        endif
        sta colour
        REST
        VECTORS
