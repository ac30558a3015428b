; Correct: a variable shares RAM with the stack, PHA fills a table, and a routine reads its arguments.
        include frame.h
        org $F000
Start
        CLEAN_START
Frame
        SYNC
        lda counter
        sta $FF
        lda $FF
        pha
        jsr Argument
        pla
        sta $A0
        ldx #$A1
        txs
        lda #$30
        pha
        pha
        ldx #$FF
        txs
        lda $A0
        sta colour
        REST
Argument
        tsx
        lda 3,x
        rts
        VECTORS
