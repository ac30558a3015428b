; The player's tank: steering, gears and cannon.

START_X         = 80
START_Y         = 164
START_GEAR      = 2
SHIFT_REPEAT    = 20            ; frames between shifts while a control is held
RELOAD_TIME     = 32
RAPID_RELOAD    = 10
SHOT_SPEED      = 6             ; lines a frame
RAPID_SPEED     = 12
MUZZLE          = 8             ; lines above the tank's centre

ResetPlayer subroutine
        lda #START_X
        sta playerX
        lda #START_Y
        sta playerY
        lda #START_GEAR
        sta gear
        lda #RELOAD_TIME        ; the press that starts the run is not a shot
        sta reload
        rts

; An extra button shifts at once. So that a plain joystick can shift too, so does
; pushing on against the top or the bottom of the tank's range.
ShiftGear subroutine
        lda pressed
        and #FASTER | SLOWER
        bne .shift
        lda held
        and #FASTER | SLOWER
        bne .holding
        lda held
        ldx playerY
        and #UP | DOWN
        cmp #UP
        bne .notUp
        lda #FASTER
        cpx #PLAYER_TOP
        beq .holding
.notUp  cmp #DOWN
        bne .rest
        lda #SLOWER
        cpx #PLAYER_BOTTOM
        bne .rest
.holding
        inc shiftTimer
        ldx shiftTimer
        cpx #SHIFT_REPEAT
        bcc FollowGear

.shift  ldx gear
        cmp #FASTER
        bne .slower
        cpx #GEARS
        beq .rest
        inc gear
        lda #SHIFT_UP_SOUND
        bne .shifted
.slower cpx #1
        beq .rest
        dec gear
        lda #SHIFT_DOWN_SOUND
.shifted
        jsr StartSound
.rest   lda #0
        sta shiftTimer

; Each gear is worth half a line a frame.
FollowGear subroutine
        lda gear
        asl
        asl
        cmp velocity
        beq .done
        bcc .brake
        inc velocity
        rts
.brake  dec velocity
.done   rts

; The tank makes three steps in two frames, but the first frame of a push is
; always a single step, for fine aim.
DrivePlayer subroutine
        lda frame
        lsr
        bcc .step
        lda pressed
        and #RIGHT | LEFT | DOWN | UP
        bne .step
        jsr .step

.step   ldx playerX
        ldy playerY
        bit held
        bpl .notRight
        cpx #ROAD_RIGHT
        bcs .notRight
        inx
.notRight
        bvc .notLeft
        cpx #ROAD_LEFT + 1
        bcc .notLeft
        dex
.notLeft
        lda held
        and #DOWN
        beq .notDown
        cpy #PLAYER_BOTTOM
        bcs .notDown
        iny
.notDown
        lda held
        and #UP
        beq .notUp
        cpy #PLAYER_TOP + 1
        bcc .notUp
        dey
.notUp  stx playerX
        sty playerY
        rts

WorkCannon subroutine
        lda reload
        beq .loaded
        dec reload
.loaded lda shotY
        beq .idle
        sec
        sbc #SHOT_SPEED
        ldx rapid
        beq .flown
        sbc #RAPID_SPEED - SHOT_SPEED
.flown  cmp #FIELD_TOP
        bcs .flying
        lda #0
.flying sta shotY
.done   rts

.idle   lda reload
        bne .done
        lda held
        and #FIRE
        beq .done
        lda #RELOAD_TIME
        ldx rapid
        beq .fire
        lda #RAPID_RELOAD
.fire   sta reload
        lda bomb
        beq .shell
        jmp DetonateBomb
.shell  lda playerX
        sta shotX
        lda playerY
        sec
        sbc #MUZZLE
        sta shotY
        lda #SHOT_SOUND
        jmp StartSound

; The player has hit something. Returns with C set if the shield took the blow.
HurtPlayer subroutine
        lda shield
        beq .crash
        jsr BreakShield
        sec
        rts
.crash  sta shotY
        sta shellY
        lda #FLASH_TIME
        sta flash
        lda #CRASH_SOUND
        jsr StartSound
        lda #CRASHED
        jsr EnterState
        clc
        rts
