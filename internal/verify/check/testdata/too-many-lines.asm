; Every frame has the same length, but no television could show it.
        include frame.h
        org $F000
Start
        CLEAN_START
Frame
        VERTICAL_SYNC ; want frame-length: have 454 lines, and a television needs about 262
        lda #43
        sta TIM64T
        WAIT
        PICTURE 1 + 192 * FAULTY
        jmp Frame
        VECTORS
