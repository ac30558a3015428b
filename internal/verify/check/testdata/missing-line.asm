; One frame in 32 skips a line of a loop.
        include frame.h
        org $F000
Start
        CLEAN_START
Frame
        SYNC
        WAIT
        ldy #2
        lda counter
        and #31
        bne .lines
        ldy #2 - FAULTY
.lines  sta WSYNC ; want frame-length: 261 lines instead of 262
        dey
        bne .lines
        PICTURE -1
        jmp Frame
        VECTORS
