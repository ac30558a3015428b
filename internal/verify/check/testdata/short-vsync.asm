; VSYNC lasts two lines.
        include frame.h
        org $F000
Start
        CLEAN_START
Frame
        lda #2
        sta VSYNC
        sta WSYNC
        sta WSYNC
        if !FAULTY
        sta WSYNC
        endif
        lda #0
        sta VSYNC ; want short-vsync: 2 lines
        lda #43
        sta TIM64T
        REST
        VECTORS
