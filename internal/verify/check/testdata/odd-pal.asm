; A PAL frame of 313 lines.
        include frame.h
LINES   = 51 + FAULTY
        org $F000
Start
        CLEAN_START
Frame
        VERTICAL_SYNC ; want odd-pal: 313 lines
        lda #43
        sta TIM64T
        WAIT
        PICTURE LINES
        jmp Frame
        VECTORS
