; The joystick, the Booster Grip's two extra buttons, and RESET.

SETTLE_LINES    = 100           ; ample for the capacitors, and for a SaveKey to wake

; A Genesis pad holds both extra inputs high at rest. Whatever reads high now is
; not a Booster Grip's button, and is ignored until power-off.
FindDeadButtons subroutine
        lda #DUMP_BUTTONS | 2
        jsr .settle
        lda #2
        jsr .settle
        jsr ReadExtraButtons
        sta deadButtons
        rts
.settle sta VBLANK
        ldx #SETTLE_LINES
.line   sta WSYNC
        dex
        bne .line
        rts

; Returns FASTER and SLOWER in A.
ReadExtraButtons subroutine
        lda INPT1
        and #$80
        asl
        rol
        bit INPT0
        clc
        bpl .trigger
        sec
.trigger
        rol
        asl
        rts

ReadControls subroutine
        jsr ReadExtraButtons
        ora deadButtons
        eor deadButtons
        bit INPT4
        bmi .fire
        ora #FIRE
.fire   sta temp
        lda SWCHB
        and #RESET
        sta temp + 1
        lda SWCHA
        and #DIRECTIONS
        ora temp + 1
        eor #DIRECTIONS | RESET
        ora temp
        tax
        ora lastInput
        eor lastInput
        sta pressed
        stx lastInput
        lda demo
        bne .done
        stx held
.done   rts
