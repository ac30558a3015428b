; A line of the kernel sometimes takes more than 76 cycles.
        include frame.h
        org $F000
Start
        CLEAN_START
Frame
        SYNC
        WAIT
        sta WSYNC
        lda counter
        and #7
        bne .quick
        SLEEP 66 + FAULTY * 2
.quick  sta WSYNC ; want frame-length: at cycle 78
        PICTURE -1
        jmp Frame
        VECTORS
