; The timer is started before VSYNC, so the wait that comes too late is in the next frame.
        include frame.h
        org $F000
Start   CLEAN_START
Frame   sta WSYNC
        lda #47
        sta TIM64T
        VERTICAL_SYNC
        lda counter
        and #15
        bne .wait
        ldy #20 + 20 * FAULTY
.work   sta WSYNC
        dey
        bne .work
.wait   bit TIMINT ; want frame-length: too late
        bpl .wait
        PICTURE 0
        jmp Frame
        VECTORS
