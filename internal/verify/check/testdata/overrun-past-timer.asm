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
        ldy #25
.line   REPEAT 4
        sta WSYNC ; want overrun: so the timer wait at
        sty COLUBK
        SLEEP 63 + FAULTY * 9
        REPEND
        dey
        beq .done
        jmp .line
.done
        WAIT
        PICTURE -126
        jmp Frame
        VECTORS
