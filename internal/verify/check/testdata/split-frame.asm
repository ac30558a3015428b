; Each frame has another VSYNC in its middle.
        include frame.h
        org $F000
Start
        CLEAN_START
Frame
        SYNC
        WAIT
        sta WSYNC
        lda #2 * FAULTY
        sta VSYNC ; want second-vsync: A television rolls
        sta WSYNC
        sta WSYNC
        sta WSYNC
        lda #0
        sta VSYNC
        PICTURE -3
        jmp Frame
        VECTORS
