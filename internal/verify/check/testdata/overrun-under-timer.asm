; An object at the far right takes too long to place. Under the timer of the blanking time that is harmless. In the
; picture it moves all that follows, though the picture's timer keeps the frame as long as ever.
        include frame.h
        org $F000
Start
        CLEAN_START
Frame
        SYNC
        lda counter
        asl
        asl
        jsr Place
        WAIT
        sta WSYNC
        lda #200
        sta TIM64T
        lda counter
        asl
        and #$7F + FAULTY * $80
        jsr Place
        ldx #100
.line   stx COLUBK
        sta WSYNC
        dex
        bne .line
        WAIT
        PICTURE -168
        jmp Frame
Place   sta WSYNC
        SLEEP 14
        sec
.divide sbc #15
        bcs .divide
        SLEEP 6
        sta RESP0
        sta WSYNC ; want overrun: takes the branch at
        rts
        VECTORS
