; One byte too many is pulled before an RTS.
        include frame.h
        org $F000
Start
        CLEAN_START
Frame
        SYNC
        jsr Work
        REST
Work    lda #0
        pha
        pha
        if !FAULTY
        pla
        pla
        endif
        rts ; want wild-code: $0001
        VECTORS
