; A small game: the ship drifts left, which costs a life and scores, and fire makes a noise.
        processor 6502
        include vcs.h
        include macro.h
        seg.u ram
        org $80
lives   ds 1
score   ds 2
frame   ds 1
shipX   ds 1
        seg code
        org $F000
Start   CLEAN_START
        lda #3
        sta lives
        lda #80
        sta shipX
Loop    VERTICAL_SYNC
        lda #42
        sta TIM64T
        inc frame
        bit SWCHA
        bvs .still
        dec shipX
        bne .still
        dec lives
        lda #$10
        jsr AddScore
.still  bit INPT4
        lda #4
        sta AUDC0
        ldx INPT4
        bpl .wait
        lda #0
.wait   sta AUDV0
.timer  lda INTIM
        bne .timer
        sta WSYNC
        ldx #223
.line   txa
        eor lives
        sta COLUBK
        sta WSYNC
        dex
        bne .line
        jmp Loop
AddScore
        sed
        clc
        adc score+1
        sta score+1
        bcc .done
        inc score
.done   cld
        rts
        org $FFFC
        .word Start, Start
