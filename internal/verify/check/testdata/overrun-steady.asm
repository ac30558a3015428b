; Every line of a kernel takes 78 cycles, so every frame is far too long.
        include frame.h
        org $F000
Start
        CLEAN_START
Frame
        SYNC
        WAIT
        ldy #100
.line   sta WSYNC ; want overrun: 2 cycles after its line has ended, 99 times in each frame
        sty COLUBK
        SLEEP 65 + FAULTY * 2
        dey
        bne .line
        PICTURE -99
        jmp Frame
        VECTORS
