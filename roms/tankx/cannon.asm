; The player's cannon and its shot.

RELOAD_TIME     = 32
RAPID_RELOAD    = 10
SHOT_SPEED      = 6             ; lines a frame
RAPID_SPEED     = 12
MUZZLE          = 8             ; lines above the tank's centre
BURST_TIME      = 7

WorkCannon subroutine
        lda reload
        beq .loaded
        dec reload
.loaded lda burst
        beq .whole
        dec burst
        bne .done
        lda pierce              ; a piercing shot flies on after its burst, but not through a boss
        beq EndShot
        lda bossPhase
        bne EndShot
.whole  lda shotY
        beq .idle
        sec
        sbc #SHOT_SPEED
        ldx rapid
        beq .flown
        sbc #RAPID_SPEED - SHOT_SPEED
.flown  cmp #FIELD_TOP
        bcc EndShot
        sta shotY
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

EndShot subroutine
        lda #0
        sta shotY
        rts

; Stops the shot and lets it burst, with effect A. A band has only one picture, so this is
; the explosion of a tank whose formation drives on. Keeps X.
BurstShot subroutine
        ldy #BURST_TIME
        sty burst
        jmp StartSound
