; A second level of calls reaches a variable.
        include frame.h
saved   = $FB + FAULTY
        org $F000
Start
        CLEAN_START
Frame
        SYNC
        lda counter
        sta saved
        jsr Outer
        lda saved
        sta colour
        REST
Outer   jsr Inner ; want stack: saved ($FC)
Inner   rts
        VECTORS
