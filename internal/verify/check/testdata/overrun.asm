; The last lines of a kernel take more than 76 cycles. Every frame is equally long.
        include frame.h
        org $F000
Start
        CLEAN_START
Frame
        SYNC
        WAIT
        ldy #214 - 8 * FAULTY
.line   sty COLUBK
        cpy #9
        bcs .sync
        SLEEP 61 + FAULTY * 9
.sync   sta WSYNC ; want overrun: sometimes reached 9 cycles after its line has ended
        dey
        bne .line
        PICTURE -213
        jmp Frame
        VECTORS
