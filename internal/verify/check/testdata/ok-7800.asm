; Correct: it looks for what an Atari 7800 leaves in RAM, and has other colours there.
        include frame.h
        org $F000
Start
        ldy #$44
        lda $D0
        cmp #$2C
        bne .known
        ldy #$54
.known
        CLEAR_BELOW $FF
        sty colour
Frame
        SYNC
        REST
        VECTORS
