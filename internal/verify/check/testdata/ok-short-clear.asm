; Correct: a clearing loop that starts from any A and stack pointer, and a seed from the timer.
        include frame.h
        org $F000
Start
        cld
        ldy INTIM
.clear  lsr
        tsx
        pha
        bne .clear
.again  lsr
        tsx
        pha
        bne .again
        sty $90
Frame
        SYNC
        lda $90
        sta colour
        REST
        VECTORS
