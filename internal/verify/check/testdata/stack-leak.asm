; Each frame pushes a byte that is never pulled.
        include frame.h
shade   = $D0
        org $F000
Start
        CLEAN_START
Frame
        SYNC
        lda #$44
        pha ; want stack: grows
        if !FAULTY
        pla
        endif
        lda shade
        sta colour
        REST
        VECTORS
