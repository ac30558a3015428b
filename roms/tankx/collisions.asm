; Collisions, all in software and in two steps: is the vertical distance within
; the sum of the two radii, and only if so, is the horizontal one?
; A column is about twice as wide as a line is high, so each thing has two radii.

PLAYER_RADIUS_X = 3
PLAYER_RADIUS_Y = 7
SOLID_RADIUS_X  = 3             ; tanks and obstacles, plus FormBulk if stretched
SOLID_RADIUS_Y  = 7
ICON_RADIUS_X   = 5
ICON_RADIUS_Y   = 8
SHOT_RADIUS_X   = 2
SHOT_RADIUS_Y   = 3
SHELL_RADIUS_X  = 1
SHELL_RADIUS_Y  = 2

CheckCollisions subroutine
        lda flash
        beq .shot
        jsr SpreadBlast
        jmp .player
.shot   jsr CheckShot
.player lda playerX
        sta probeX
        lda playerY
        sta probeY
        lda #PLAYER_RADIUS_X
        sta probeRadiusX
        lda #PLAYER_RADIUS_Y
        sta probeRadiusY

        jsr TouchBand
        bcc .shell
        lda bandKind,x
        cmp #FIRST_SOLID
        bcs .solid
        jmp TakePowerUp
.solid  lda grace
        ora flash
        bne .done
        jsr HurtPlayer
        bcs .rammed
        lda bandKind,x          ; a tank goes up with the player, unpaid
        cmp #FIRST_TANK
        bcc .done
        jmp BurnBand
.rammed jmp DestroyBand

.shell  lda grace
        bne .done
        lda shellY
        ldy #SHELL_RADIUS_Y
        jsr CloseVertically
        bcc .done
        lda shellX
        ldy #SHELL_RADIUS_X
        jsr CloseHorizontally
        bcc .done
        lda #0
        sta shellY
        jmp HurtPlayer
.done   rts

CheckShot subroutine
        lda shotY
        beq .done
        sta probeY
        lda shotX
        sta probeX
        lda #SHOT_RADIUS_X
        sta probeRadiusX
        lda #SHOT_RADIUS_Y
        sta probeRadiusY
        jsr TouchBand
        bcc .done
        lda bandKind,x
        cmp #FIRST_SOLID
        bcc .done
        lda #0
        sta shotY
        jmp ShootBand
.done   rts

; Sets C if the probe touches an icon, obstacle or tank, whose band is then X.
; No two radii add up to half a band, so only the nearest band can be in reach.
TouchBand subroutine
        lda probeY
        sec
        sbc #BAND_CENTRE - BAND_LINES / 2
        sbc scrollLine
        bcc .done
        rol
        rol
        rol
        rol
        and #7
        tax

        lda bandKind,x
        beq .miss
        cmp #BLAST
        bcc .icon
        cmp #FIRST_SOLID
        bcc .done
        lda #SOLID_RADIUS_X
        ldy #SOLID_RADIUS_Y
        bne .vertical
.icon   lda #ICON_RADIUS_X
        ldy #ICON_RADIUS_Y
.vertical
        sta otherRadiusX
        jsr BandY
        jsr CloseVertically
        bcc .done

        lda bandForm,x
        and #FORMATION
        tay
        lda FormMembers,y
        sta members
        lda FormSpacing,y
        sta spacing
        lda FormBulk,y
        clc
        adc otherRadiusX
        tay
        lda bandX,x
.member sta otherX
        jsr CloseHorizontally
        bcs .done
        lda otherX
        adc spacing
        dec members
        bne .member
.miss   clc
.done   rts

; Sets C if a thing at A with radius Y is within reach of a probe at {1} with radius {2}.
; Keeps X and Y.
        MAC WITHIN_RADII
        sec
        sbc {1}
        bcs .distance
        eor #$FF
        adc #1
.distance
        sta temp
        tya
        clc
        adc {2}
        cmp temp
        rts
        ENDM

CloseVertically
        WITHIN_RADII probeY, probeRadiusY
CloseHorizontally
        WITHIN_RADII probeX, probeRadiusX
