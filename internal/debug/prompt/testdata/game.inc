; One game, in one bank or with its kernel in a second bank that has the same addresses.
        processor 6502
        include "vcs.h"
        include "macro.h"

        seg.u ram
        org $80
count   ds 1
score   ds 2

        seg code

        mac LOGIC
Start   CLEAN_START
Frame   lda #2
        sta WSYNC
        sta VSYNC
        lda #43
        sta TIM64T
        sta WSYNC
        sta WSYNC
        sta WSYNC
        lda #0
        sta VSYNC
        jsr Update
Wait    lda INTIM
        bne Wait
        jsr Draw
        jmp Frame
Update  inc count
        bit INPT4
        bmi Idle
        inc score
Idle    rts
        endm
