; Catch the falling stars. LIVES and PAL60 come from sixer.toml.

        processor 6502
        include "vcs.h"         ; the names of the registers
        include "macro.h"

        seg.u variables         ; 128 bytes of RAM, from $80
        org $80
basketX ds 1
starX   ds 1
starY   ds 1                    ; lines above the ground
score   ds 1                    ; two decimal digits, so $12 is twelve
lives   ds 1                    ; 0 once the game is over
chime   ds 1                    ; frames of sound left
tens    ds 1                    ; the rows of Digits that are being drawn
ones    ds 1
row     ds 1

        seg code
        org $F000
Start   CLEAN_START             ; zeroes RAM and the TIA
        jsr NewGame

; A frame has 262 lines: 3 of sync, 37 blank, 192 of picture, and 30 more blank.
Frame   subroutine
        VERTICAL_SYNC
        lda #43                 ; the timer measures the 37 lines, so the rules can take what time they like
        sta TIM64T
        sta TIM64T              ; twice, since a write just as the timer passes 0 leaves it counting too fast
        jsr Play
        jsr Prepare
.wait   lda INTIM
        bne .wait
        sta WSYNC
        sta VBLANK              ; A is 0: the picture begins
        jsr Draw
        lda #2
        sta WSYNC
        sta VBLANK
        ldx #29
.below  sta WSYNC
        dex
        bne .below
        jmp Frame

        include "src/move.asm"
        include "src/play.asm"
        include "src/draw.asm"

        org $FFFC
        .word Start, Start
