; Correct: all of RAM is folded into the seed of a generator.
        include frame.h
        org $F000
Start
        lda #0
        tax
.fold   eor $80,x
        inx
        bpl .fold
        tay
        CLEAR_BELOW $FF
        sty $F0
Frame
        SYNC
        lda $F0
        asl
        asl
        clc
        adc $F0
        clc
        adc #17
        sta $F0
        sta colour
        REST
        VECTORS
