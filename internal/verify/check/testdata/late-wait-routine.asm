; One of two routines sometimes takes too long for the timer, and the finding names it.
        include frame.h
        org $F000
Start
        CLEAN_START
Frame
        SYNC
        jsr Steady
        jsr Varying
.wait   lda INTIM ; want frame-length: is spent in Varying (
        bne .wait
        PICTURE 1
        jmp Frame
Steady  ldx #0
.steady dex
        bne .steady
        ldx #200
.more   dex
        bne .more
        rts
Varying lda counter
        and #15
        cmp #15
        bne .done
        ldx #10 + FAULTY * 100
.spin   dex
        bne .spin
.done   rts
        VECTORS
