; In one frame the timer is started just as its last count runs out.
        include frame.h
        org $F000
Start
        CLEAN_START
Frame
        VERTICAL_SYNC
        ldx #43
        lda counter
        sta TIM1T
        stx TIM64T ; want frame-length: the RIOT then loses the new count
        if !FAULTY
        stx TIM64T
        endif
        REST
        VECTORS
