; The same, waiting on the timer's flag, and in most frames.
        include frame.h
        org $F000
Start
        CLEAN_START
Frame
        SYNC
        lda counter
        and #3
        beq .idle
        ldy #20 + 20 * FAULTY
.work   sta WSYNC
        dey
        bne .work
.idle
.wait   bit TIMINT ; want frame-length: too late
        bpl .wait
        PICTURE 0
        jmp Frame
        VECTORS
