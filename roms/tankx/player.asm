; The player's tank: steering, gears and crashing.

START_Y         = 164
START_GEAR      = 2
SHIFT_REPEAT    = 20            ; frames between shifts while a control is held

ResetPlayer subroutine
        lda #ROAD_MIDDLE
        sta playerX
        sta shotX               ; these are placed in every frame, so they need a column on the screen
        sta shellX
        lda #START_Y
        sta playerY
        lda #START_GEAR
        sta gear
        lda #RELOAD_TIME        ; the press that starts the run is not a shot
        sta reload
        lda #FULL_TANK
        sta fuel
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
        and #DIRECTIONS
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

; The player has hit something. Returns with C set if the shield took the blow. Keeps X.
HurtPlayer subroutine
        lda shield
        beq Crash
        jsr BreakShield
        sec
        rts

; Ends the run. Clears C, and keeps X.
Crash subroutine
        lda #0
        sta shotY
        sta burst
        sta shellY
        sta bossHurt
        lda #FLASH_TIME
        sta flash
        lda #CRASH_SOUND
        jsr StartSound
        lda #CRASHED
        jsr EnterState
        clc
        rts
