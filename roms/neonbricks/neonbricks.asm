; Neon Bricks: a ball-and-paddle game with computed levels, in 4K.
; README.md is its manual and explains the kernel.

        processor 6502
        include "vcs.h"
        include "../include/pages.h"
        include "../include/columns.h"
        include "layout.asm"
        include "ram.asm"
        include "macros.asm"

        SEG code
        ORG $F000

        ; The kernel comes first, so that a change to the rules cannot push
        ; its tables and loops across a page boundary.
        include "tables.asm"
        include "art.asm"
        include "text.asm"
        include "title.asm"
        include "sky.asm"
        include "wall.asm"
        include "floor.asm"
        include "objects.asm"
        include "game.asm"
        include "controls.asm"
        include "ball.asm"
        include "shot.asm"
        include "bricks.asm"
        include "score.asm"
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
        lda #160                ; the edges, which never move
        ldx #RESM0 - RESP0
        jsr PlaceObject
        inc firstLevel
        jsr ShowTitle
        lda #STILL
        sta HMM0

; A frame is 3 lines of sync, 30 for the rules, 210 of picture and 19 blank.
; Every line from the foot of the wall to the end of the sync times the knob.
Frame   SUBROUTINE
        lda #2
        sta VBLANK
        ldx #OVERSCAN_LINES
        jsr PollLines
        sta VSYNC
        ldx #3
        jsr PollLines
        stx VSYNC
        lda #RULES_TIME
        sta TIM64T
        lda INPT0
        asl
        rol charges

        jmp RunRules
RulesDone
        ldy #score + 2
        jsr PointAtDigits
.wait   bit TIMINT
        bpl .wait

        ; Drain the capacitor only if it has charged. A knob at the far end
        ; takes longer than a frame, and must not be taken for a joystick.
        sta WSYNC
        lda charges
        lsr
        lda #0
        ror
        sta VBLANK

        jsr DrawScore
        jmp DrawSky             ; and on, through DrawStatus, to Frame

        ORG $FFFC
        .word PowerOn, PowerOn
