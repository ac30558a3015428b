; VSYNC is turned on again a line after it ends.
        include frame.h
        org $F000
Start
        CLEAN_START
Frame
        VERTICAL_SYNC
        sta WSYNC
        lda #2 * FAULTY
        sta VSYNC ; want second-vsync: again, 4 lines after
        sta WSYNC
        lda #0
        sta VSYNC
        lda #43
        sta TIM64T
        WAIT
        PICTURE -1
        jmp Frame
        VECTORS
