; The fire button adds a line.
        include frame.h
        org $F000
Start
        CLEAN_START
Frame
        SYNC
        WAIT
        sta WSYNC
        bit INPT4
        bmi .up
        if FAULTY
        sta WSYNC ; want frame-length: 263 lines instead of 262
        endif
.up
        PICTURE 0
        jmp Frame
        VECTORS
