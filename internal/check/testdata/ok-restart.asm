; Correct: RESET restarts the program, and a counter that is never shown starts from anything.
        include frame.h
        org $F000
Start
        CLEAR_BELOW $F0
Frame
        SYNC
        inc $F0
        lda SWCHB
        lsr
        bcc Start
        REST
        VECTORS
