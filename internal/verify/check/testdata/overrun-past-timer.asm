; Every line of a kernel takes 78 cycles, and the kernel outlasts its timer.
        include frame.h
        org $F000
Start
        CLEAN_START
Frame
        SYNC
        WAIT
        sta WSYNC
        lda #150
        sta TIM64T
        ldy #100
.line   sta WSYNC ; want overrun: so the timer wait at
        sty COLUBK
        SLEEP 65 + FAULTY * 2
        dey
        bne .line
        WAIT
        PICTURE -126
        jmp Frame
        VECTORS
