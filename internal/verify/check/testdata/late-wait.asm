; Every sixteenth frame has too much to do in the vertical blank.
        include frame.h
        org $F000
Start
        CLEAN_START
Frame
        SYNC
        lda counter
        and #15
        bne .idle
        ldy #20 + 17 * FAULTY
.work   sta WSYNC
        dey
        bne .work
.idle
.wait   lda INTIM ; want frame-length: too late
        bne .wait
        PICTURE 1
        jmp Frame
        VECTORS
