; Correct: RESET restarts the program for as long as it is held, and a counter that is never shown starts from anything.
        include frame.h
        org $F000
Start
        CLEAR_BELOW $F0
        lda SWCHB
        lsr
        bcc Start
Frame
        SYNC
        inc $F0
        lda SWCHB
        lsr
        bcc Start
        REST
        VECTORS
