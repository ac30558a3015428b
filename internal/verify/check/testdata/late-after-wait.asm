; The code between a timer wait and its WSYNC sometimes runs into the next line.
        include frame.h
        org $F000
Start
        CLEAN_START
Frame
        SYNC
        WAIT
        lda counter
        and #7
        bne .quick
        SLEEP 2 + FAULTY * 70
.quick  sta WSYNC ; want frame-length: after cycle 76
        PICTURE 0
        jmp Frame
        VECTORS
