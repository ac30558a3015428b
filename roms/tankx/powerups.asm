; The six power-ups: shield, rapid fire, bomb, double score, piercing shot and ram.

GRACE_TIME      = 60
FLASH_TIME      = BANDS
ICON_POINTS     = 25            ; times the gear

; From SHIELD_ICON on. Times are in fours of frames; the shield and the bomb keep theirs until they are used.
PowerUpTimes    .byte 150, 150, 150, 150, 225, 105
PowerUpSounds   .byte SHIELD_SOUND, RAPID_SOUND, BOMB_SOUND, DOUBLE_SOUND, PIERCE_SOUND, RAM_SOUND

; The power-ups that run out. They take turns, one in each frame.
Timers          .byte rapid, double, pierce, ram

; The player has touched the icon in band X.
TakeIcon subroutine
        ldy bandKind,x
        lda #NOTHING
        sta bandKind,x
        cpy #FUEL_CAN
        bne .powerUp
        jmp TakeFuel
.powerUp
        lda PowerUpTimes - SHIELD_ICON,y
        sta powerUps - SHIELD_ICON,y
        lda PowerUpSounds - SHIELD_ICON,y
        jsr StartSound
        lda #ICON_POINTS
        jmp AwardPoints

AgePowerUps subroutine
        lda grace
        beq .timers
        dec grace
.timers lda frame
        and #3
        tay
        ldx Timers,y
        lda 0,x
        beq FadeFlash
        dec 0,x
        bne FadeFlash
        lda #EXPIRY_SOUND
        jsr StartSound
        cpx #ram                ; the ram may run out with a tank just ahead
        bne FadeFlash
        lda #GRACE_TIME
        sta grace

FadeFlash subroutine
        lda flash
        beq .done
        dec flash
.done   rts

; Keeps X.
BreakShield subroutine
        lda #0
        sta shield
        lda #GRACE_TIME
        sta grace
        lda #BREAK_SOUND
        jmp StartSound

; The bomb is a flash that burns whatever solid thing it falls on. It is worth two hits on a boss.
DetonateBomb subroutine
        lda #0
        sta bomb
        lda #FLASH_TIME
        sta flash
        lda #DETONATION_SOUND
        jsr StartSound
        jsr HurtBoss
        jmp HurtBoss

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
