; A loop of 76 cycles, with no WSYNC, crosses a page and so takes 77.
        include frame.h
        org $F000
Start
        CLEAN_START
Frame
        SYNC
        WAIT
        ldy #20
        sta WSYNC
        jmp Kernel
        org $F1C0 + FAULTY * $30
Kernel  stx COLUBK
        SLEEP 30
        sty COLUBK
        SLEEP 35
        dey
        bne Kernel ; want page-crossing: align or move Kernel
        PICTURE -20
        jmp Frame
        VECTORS
