; The enemy tanks: their guns, their armour and their end.

BURN_TIME       = 20            ; frames that an explosion lasts
FAIR_RANGE      = 56            ; a gunner holds fire when fewer lines above the player
SHELL_CLEARANCE = LANE_BEND / 2 + PLAYER_RADIUS_X + SHELL_RADIUS_X + 3

; By level.
ShellSpeeds     .byte  1,  1,  2,  2,  2,  2,  3,  3,  3, 4, 4  ; lines a frame over the ground
ShellWaits      .byte 50, 45, 40, 35, 30, 24, 18, 12,  8, 4, 1  ; frames between shells

; Points for each member of a formation, times the gear: from GRUNT on.
TankPoints      .byte 10, 25, 15, 20, 40, 40

; Returns the y of band X in A. Keeps X and Y.
BandY subroutine
        lda BandCentres,x
        clc
        adc scrollLine
        rts

BandCentres
.band   set 0
        REPEAT BANDS
        .byte .band * BAND_LINES + BAND_CENTRE
.band   set .band + 1
        REPEND

; Needs moved from ScrollGround.
MoveShell subroutine
        lda shellY
        beq .done
        jsr GetLevel
        lda ShellSpeeds,y
        clc
        adc moved
        adc shellY
        cmp #FIELD_END + MISSILE_LINES
        bcc .flying
        lda #0
.flying sta shellY
.done   rts

; One shell flies at a time.
AimGunners subroutine
        lda shellY
        bne .done
        lda shellWait
        beq .loaded
        dec shellWait
.done   rts
.loaded lda frame               ; the upper bands take turns
        and #3
        tax
        lda bandKind,x
        cmp #GUNNER
        bne .done
        jsr BandY
        cmp #FIELD_TOP + 4
        bcc .done
        sta temp
        adc #FAIR_RANGE - 1
        cmp playerY
        bcs .done

        lda bandForm,x          ; the members take turns too
        and #FORMATION
        tay
        lda frame
        lsr
        lsr
        and #3
        cmp FormMembers,y
        bcs .done
        sta members
        lda bandX,x
.member sta shellX
        adc FormSpacing,y
        dec members
        bpl .member

.lane   lda shellX              ; the shell will cross every band below
        sec
        sbc lane,x
        clc
        adc #SHELL_CLEARANCE - 1
        cmp #2 * SHELL_CLEARANCE - 1
        bcc .done
        inx
        cpx #BANDS + 1
        bcc .lane

        lda temp
        adc #SPRITE_LINES / 2 - 1
        sta shellY
        jsr GetLevel
        lda ShellWaits,y
        sta shellWait
        lda #SHELL_SOUND
        jmp StartSound

; The player's shot has struck band X.
ShootBand subroutine
        lda bandKind,x
        cmp #FIRST_TANK
        bcc .clang
        cmp #HEAVY
        bne .destroy
        lda #BURNING_HEAVY
        sta bandKind,x
.clang  lda #CLANG_SOUND
        jmp StartSound
.destroy
        lda #KILL_SOUND
        jsr StartSound

; Blows up the whole formation in band X, and pays for its tanks. Keeps X.
DestroyBand subroutine
        lda bandKind,x
        cmp #FIRST_TANK
        bcc BurnBand
        lda bandForm,x
        and #FORMATION
        tay
        lda FormMembers,y
        sta members
        lda bandKind,x
        lsr
        lsr
        lsr
        lsr
        tay
        lda #0
        clc
.member adc TankPoints - FIRST_TANK / 16,y
        dec members
        bne .member
        jsr AwardPoints

; The same without pay.
BurnBand subroutine
        lda #BLAST
        sta bandKind,x
        lda #BURN_TIME
        sta bandBurn,x
        rts

; Takes each explosion from BLAST through FIREBALL and SMOKE to NOTHING.
BurnWrecks subroutine
        ldx #BANDS - 1
.band   lda bandKind,x
        cmp #BLAST
        bcc .next
        cmp #FIRST_SOLID
        bcs .next
        dec bandBurn,x
        lda bandBurn,x
        lsr
        lsr
        tay
        lda Burning,y
        sta bandKind,x
.next   dex
        bpl .band
        rts

Burning .byte NOTHING, SMOKE, FIREBALL, FIREBALL, BLAST
