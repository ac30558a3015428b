; Collisions, all in software and in two steps: is the vertical distance within
; the sum of the two radii, and only if so, is the horizontal one?
; A column is about twice as wide as a line is high, so each thing has two radii.

PLAYER_RADIUS_X = 3
PLAYER_RADIUS_Y = 7
SOLID_RADIUS_X  = 3             ; tanks and obstacles, plus FormBulk if stretched
SOLID_RADIUS_Y  = 7
ICON_RADIUS_X   = 5
ICON_RADIUS_Y   = 8
RAM_RADIUS_X    = 7             ; of the player, with the ram
SHOT_RADIUS_X   = 2
PIERCE_RADIUS_X = 5
SHOT_RADIUS_Y   = 3
SHELL_RADIUS_X  = 2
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
        ldy ram
        beq .sized
        lda #RAM_RADIUS_X
.sized  sta probeRadiusX
        lda #PLAYER_RADIUS_Y
        sta probeRadiusY

        jsr TouchBand
        bcc .shell
        lda bandKind,x
        cmp #FIRST_SOLID
        bcs .solid
        jmp TakeIcon
.solid  lda ram
        bne .crush
        lda grace
        ora flash
        bne .done
        jsr HurtPlayer
        bcs .crush
        lda bandKind,x          ; a tank or a mine goes up with the player, unpaid
        cmp #MINE
        bcc .done
        jmp RemoveMember
.crush  jmp DestroyMember

.shell  lda shellY
        beq .done
        ldy #SHELL_RADIUS_Y
        jsr CloseVertically
        bcc .done
        lda shellX
        ldy #SHELL_RADIUS_X
        jsr CloseHorizontally
        bcc .done
        lda #0
        sta shellY
        lda grace
        ora ram
        bne .done
        jmp HurtPlayer
.done   rts

CheckShot subroutine
        lda burst
        bne .done
        lda shotY
        beq .done
        sta probeY
        lda shotX
        sta probeX
        lda #SHOT_RADIUS_X
        ldy pierce
        beq .sized
        lda #PIERCE_RADIUS_X
.sized  sta probeRadiusX
        lda #SHOT_RADIUS_Y
        sta probeRadiusY
        lda bossPhase
        beq .bands
        lda shotY
        cmp #BOSS_BOTTOM + SHOT_RADIUS_Y + 1
        bcs .bands
        jmp ShootBoss
.bands  jsr TouchBand
        bcc .done
        lda bandKind,x
        cmp #FIRST_SOLID
        bcc .done
        jmp ShootMember
.done   rts

; Returns in X the band whose centre is nearest to the y in A.
NearestBand subroutine
        sec
        sbc #BAND_CENTRE - BAND_LINES / 2
        sbc scrollLine
        bcs .divide
        lda #0
.divide rol                     ; by BAND_LINES
        rol
        rol
        rol
        and #7
        tax
        rts

; Sets C if the probe touches an icon, obstacle or tank. Its band is then X and its column otherX, and
; members counts it and those to its right. No two radii add up to half a band, so only the nearest
; band can be in reach.
TouchBand subroutine
        lda probeY
        jsr NearestBand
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
