; Turns the state of a boss into what the boss zone reads.

; An entry of Looks: the page of a boss's pictures, and how they are used.
        MAC LOOK
        .byte >{1}Rows, {2}
        ENDM

; Values of the second byte of Looks: which of a boss's two pictures and two sets of colours to use.
FIRST_MARK      = 0             ; the pictures alternate, in the first colours
SECOND_MARK     = 1             ; they alternate, in the second colours
SHUTTER         = $80           ; the second picture and colours show it open

; By stage.
Looks   LOOK Bulldog, FIRST_MARK
        LOOK Sapper, FIRST_MARK
        LOOK Bunker, SHUTTER
        LOOK Runner, FIRST_MARK
        LOOK Bulldog, SECOND_MARK
        LOOK Sapper, SECOND_MARK
        LOOK Runner, SECOND_MARK
        LOOK Overlord, SHUTTER

; Where in its page the line below each of the two pictures is.
PictureStarts   .byte FIRST_PICTURE - 2, SECOND_PICTURE - 2

; Points bossRows and bossInk at what the boss looks like now.
ChooseLook subroutine
        lda stage
        and #STAGES - 1
        asl
        tay
        lda scroll              ; X: the picture
        lsr
        lsr
        lsr
        lsr
        lsr
        and #1
        tax
        lda Looks,y
        sta bossRows + 1
        lda Looks + 1,y         ; Y: the colours
        tay
        bpl .alive
        ldx #0
        lda tactic
        cmp #BUNKER
        beq .shuttered
        cmp #LAST_STAND
        bne .shut
.shuttered
        lda bossTimer
        cmp #SHUTTER_OPEN
        bcc .shut
        inx
.shut   txa
        tay

.alive  lda bossPhase
        cmp #BOSS_DYING
        bne .point
        lda bossTimer           ; it flickers into a fireball, which then takes its place
        cmp #DYING_TIME / 2
        bcs .fireball
        and #4
        beq .point
.fireball
        lda #>InfernoRows
        sta bossRows + 1
        lda bossTimer
        lsr
        lsr
        lsr
        and #1
        tax
        tay

.point  lda PictureStarts,x
        sec
        sbc bossRise
        sta bossRows
        lda PictureStarts,y
        sbc bossRise
        ldx bossHurt
        beq .ink
        lda #0                  ; the white above and below a boss
.ink    sta bossInk
        ldx bossRows + 1
        inx
        stx bossInk + 1
        rts

; Returns what DrawBossZone needs in X.
PrepareBossZone subroutine
        jsr ChooseLook
        lda scrollLine          ; see Pairs
        clc
        adc #1 - ZONE_LINES - 4 + 2 * BAND_LINES
        and #BAND_LINES - 1
        adc #<Pairs
        sta zonePairs
        lda shotY
        sec
        sbc #FIELD_TOP
        cmp #SHOT_WINDOW + MISSILE_LINES
        bcc .shot
        lda #SHOT_WINDOW + MISSILE_LINES
        clc
.shot   adc #<ShotWindow + SHOT_WINDOW - [ZONE_BASE_Y - FIELD_TOP] + MISSILE_LINES / 2
        sta zoneShot
        lda #>Pairs
        sta zonePairs + 1
        lda #>ShotWindow
        sta zoneShot + 1
        lda playerSize
        and #EIGHT_WIDE
        ora #WIDE
        sta NUSIZ0
        sta NUSIZ1
        lda #MIRRORED
        sta REFP1
        lda #0
        sta REFP0
        sta COLUBK
        sta PF0
        sta PF1
        lda armour
        clc
        adc #15
        ror
        lsr
        lsr
        lsr
        tax
        rts
