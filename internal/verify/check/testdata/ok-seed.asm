; Correct: a byte is kept from the clearing on purpose, to seed a shift register.
        include frame.h
        org $F000
Start
        ldy $F0
        CLEAR_BELOW $FF
        sty $F0
Frame
        SYNC
        lda $F0
        lsr
        bcc .kept
        eor #$B4
.kept   sta $F0
        sta colour
        REST
        VECTORS
