; The four power-ups: shield, rapid fire, bomb and double score.

POWER_TIME      = 150           ; in fours of frames: ten seconds
GRACE_TIME      = 60
FLASH_TIME      = 4
ICON_POINTS     = 25            ; times the gear

PowerUpSounds   .byte SHIELD_SOUND, RAPID_SOUND, BOMB_SOUND, DOUBLE_SOUND

; The player has touched the icon in band X.
TakePowerUp subroutine
        lda bandKind,x
        lsr
        lsr
        lsr
        lsr
        tay
        lda #NOTHING
        sta bandKind,x
        lda #POWER_TIME         ; the shield and the bomb keep it until they are used
        sta shield - 1,y
        lda PowerUpSounds - 1,y
        jsr StartSound
        lda #ICON_POINTS
        jmp AwardPoints

AgePowerUps subroutine
        lda grace
        beq .timers
        dec grace
.timers lda frame
        and #3
        bne FadeFlash
        ldx #rapid
        jsr RunDown
        ldx #double
        jsr RunDown

FadeFlash subroutine
        lda flash
        beq .done
        dec flash
.done   rts

; Counts down the timer at address X.
RunDown subroutine
        lda 0,x
        beq .done
        dec 0,x
        bne .done
        lda #EXPIRY_SOUND
        jmp StartSound
.done   rts

; Keeps X.
BreakShield subroutine
        lda #0
        sta shield
        lda #GRACE_TIME
        sta grace
        lda #BREAK_SOUND
        jmp StartSound

; The bomb is a flash that burns whatever solid thing it falls on.
DetonateBomb subroutine
        lda #0
        sta bomb
        lda #BANDS
        sta flash
        lda #DETONATION_SOUND
        jmp StartSound

; Destroys the lowest solid formation while the flash lasts. One a frame is all
; there is time for, and the flash has a frame for each band.
SpreadBlast subroutine
        lda #0
        sta shellY
        ldx #BANDS - 1
.band   lda bandKind,x
        cmp #FIRST_SOLID
        bcc .next
        jmp DestroyBand
.next   dex
        bpl .band
        rts
