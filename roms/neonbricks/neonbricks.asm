; Neon Bricks: a ball-and-paddle game with computed levels, in 4K.
; README.md is its manual and explains the kernel.

        processor 6502
        include "vcs.h"
        include "layout.asm"
        include "ram.asm"
        include "macros.asm"

        SEG code
        ORG $F000

        include "tables.asm"    ; first, as the kernel needs them within pages
        include "art.asm"
        include "text.asm"
        include "field.asm"
        include "title.asm"
        include "game.asm"
        include "controls.asm"
        include "ball.asm"
        include "bricks.asm"
        include "levels.asm"
        include "sound.asm"

PowerOn SUBROUTINE
        cld
        lda #0
        tax
.clear  sta 0,x                 ; the TIA, then RAM
        txs
        inx
        bne .clear
        inc firstLevel
        jsr ShowTitle

; A frame is 3 lines of sync, 31 for the rules, 206 of picture and 22 blank.
; Every line from the foot of the wall to the end of the sync times the knob.
Frame   SUBROUTINE
        lda #2
        sta VBLANK
        ldx #OVERSCAN_LINES
        jsr PollLines
        sta VSYNC
        ldx #3
        jsr PollLines
        stx.w VSYNC
        lda #RULES_TIME
        sta TIM64T

        jmp RunRules
RulesDone
        ldy #score + 2
        jsr PointAtDigits
.wait   bit TIMINT
        bpl .wait

        ; Drain the capacitor only if it has charged. A knob at the far end
        ; takes longer than a frame, and must not be taken for a joystick.
        sta WSYNC
        lda INPT0
        and #$80
        sta VBLANK
        asl
        rol charges

        jsr DrawScore
        jmp DrawField

ROM_FREE = $FFFC - .

        ORG $FFFC
        .word PowerOn, PowerOn
