; The enemy tanks: their guns, their armour and their end.

BURN_TIME       = 20            ; frames that an explosion lasts
FAIR_RANGE      = 56            ; a gunner holds fire when fewer lines above the player
SHELL_CLEARANCE = LANE_BEND / 2 + PLAYER_RADIUS_X + SHELL_RADIUS_X + 3
SHELL_LEFT      = 42            ; the kernel gives a shell its own colours only between these
SHELL_RIGHT     = 118

; By level.
ShellSpeeds     .byte  1,  1,  1,  2,  2,  2,  2,  2,  3, 3, 3, 4       ; lines a frame over the ground
ShellWaits      .byte 50, 45, 40, 35, 30, 24, 18, 14, 10, 6, 3, 1       ; frames between shells

; Points for a tank, times the gear: from GRUNT on.
TankPoints      .byte 10, 25, 30, 15, 35, 20, 40, 40

        FORMATION_TABLES Form

; Returns the y of band X in A, with C clear. Keeps X and Y.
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
        lda bossPhase
        beq .overGround
        jsr SteerBossShell
        jmp .fly
.overGround
        ldy level
        lda ShellSpeeds,y
        clc
        adc moved
.fly    clc
        adc shellY
        cmp #FIELD_END + MISSILE_LINES / 2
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
        lda shellX
        cmp #SHELL_LEFT
        bcc .done
        cmp #SHELL_RIGHT + 1
        bcs .done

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
        ldy level
        lda ShellWaits,y
        sta shellWait
        lda #SHELL_SOUND
        jmp StartSound

; The player's shot has struck the member of band X that TouchBand found.
ShootMember subroutine
        lda pierce
        bne .destroy
        lda bandKind,x
        cmp #FIRST_TANK
        bcc .clang
        cmp #HEAVY
        bne .destroy
        inc bandKind,x          ; to BURNING_HEAVY
.clang  lda #CLANG_SOUND
        jmp BurstShot
.destroy
        jsr DestroyMember
        lda bandKind,x
        cmp #BLAST
        beq .exploded
        lda otherX
        sta shotX
        jsr BandY
        sta shotY
        lda #KILL_SOUND
        jmp BurstShot
.exploded
        lda pierce
        bne .done
        jmp EndShot
.done   rts

; Destroys the member of band X that TouchBand found, and pays for it if it is a tank. Keeps X.
DestroyMember subroutine
        lda #KILL_SOUND
        jsr StartSound
        ldy bandKind,x
        cpy #FIRST_TANK
        bcc RemoveMember
        lda TankPoints - FIRST_TANK,y
        jsr AwardPoints

; The same without pay. The others of its formation drive on where they are.
RemoveMember subroutine
        lda bandForm,x
        and #FORMATION
        tay
        lda FormMembers,y
        cmp #1
        beq BurnBand
        cmp members
        beq .first
        lda members
        cmp #1
        beq .atEnd
        lda WithoutMiddle,y
        bne .reform

.first  lda bandX,x             ; the second member now gives the band's place
        clc
        adc spacing
        sta bandX,x
        lda bandMinX,x
        adc spacing
        sta bandMinX,x
        lda bandMaxX,x
        adc spacing
        sta bandMaxX,x
.atEnd  lda WithoutEnd,y
.reform eor bandForm,x          ; keeps the bits outside FORMATION
        and #FORMATION
        eor bandForm,x
        sta bandForm,x
        rts

; What is left of each formation when it loses a member.
WithoutEnd      .byte 0, SINGLE, SINGLE, PAIR,      SINGLE, 0, OPEN_PAIR
WithoutMiddle   .byte 0, 0,      0,      OPEN_PAIR, 0,      0, FAR_PAIR

; Blows up the whole formation in band X, and pays for its tanks. Keeps X.
DestroyBand subroutine
        lda bandForm,x
        and #FORMATION
        tay
        lda FormMembers,y
        sta members
        ldy bandKind,x
        cpy #FIRST_TANK
        bcc BurnBand
        lda #0
        clc
.member adc TankPoints - FIRST_TANK,y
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
        cmp #FIRST_SOLID
        bcs .next
        cmp #BLAST
        bcc .next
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
