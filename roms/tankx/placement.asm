; Where on the road a new formation goes: anywhere that leaves the lane open.

; Spare columns on each side of the lane, by level.
LevelSlack      .byte 8, 7, 6, 5, 5, 4, 4, 3, 3, 3, 3, 3

        FORMATION_TABLES Wave
; Columns from the first member to the last.
WaveSpan        .byte 0, 16, 32, 32, 64, 0, 64,  0

; Finds room for band 0 beside or astride the lane: sets bandMinX, bandMaxX and bandX.
PlaceWave subroutine
        ldy level
        ldx bandForm
        lda LevelSlack,y
        sec                     ; one more than the distance that touches
        adc #PLAYER_RADIUS_X + SOLID_RADIUS_X
        adc WaveBulk,x
        sta temp
        lda lane
        ldy lane + 1
        cmp lane + 1
        bcc .ordered
        tay
        lda lane + 1
.ordered
        sec
        sbc temp
        sta clearLeft
        tya
        clc
        adc temp
        sta clearRight

        lda WaveMembers,x
        sta tries
        jsr ChooseSplit
.fit    jsr FitWave
        bcs .aim
        tya
        iny
        cmp WaveMembers,x
        bcc .next
        ldy #0
.next   dec tries
        bpl .fit

        ldx #SINGLE             ; no room: a single always fits on the wider side
        stx bandForm
        jsr WiderSide
        jsr FitWave

.aim    jsr Random              ; one wave in four heads for the player, so no column is safe
        and #$7F
        clc
        adc #ROAD_LEFT - 12
        cmp #ROAD_RIGHT
        bcc .aimed
        lda playerX
.aimed  cmp bandMinX
        bcs .notLow
        lda bandMinX
.notLow cmp bandMaxX
        bcc .placed
        lda bandMaxX
.placed sta bandX
        rts

; Returns in Y how many members of formation X to try left of the lane. A hunter takes
; the player's side, and those that need room to weave or to shoot take the wider one.
ChooseSplit subroutine
        ldy bandKind
        cpy #HUNTER
        beq .hunter
        cpy #GUNNER
        bcs WiderSide
        jsr Random
        and #3
        cmp WaveMembers,x
        beq .some
        bcc .some
        and #1
.some   tay
        rts
.hunter lda lane
        cmp playerX
        jmp LeftIfCarry
WiderSide
        lda lane
        cmp #ROAD_MIDDLE
LeftIfCarry subroutine
        ldy #0
        bcc .done
        ldy WaveMembers,x
.done   rts

; Works out the limits of formation X with Y members left of the lane.
; Sets C if there is room. Keeps X and Y.
FitWave subroutine
        lda WaveBulk,x
        clc
        adc #ROAD_LEFT
        sta bandMinX
        lda #ROAD_RIGHT
        sec
        sbc WaveBulk,x
        sbc WaveSpan,x
        sta bandMaxX

        lda #0
        sty temp
        cpy #0
        beq .rightOfLane
.offset dec temp                ; A: columns from the first member to the last on the left
        beq .leftOfLane
        clc
        adc WaveSpacing,x
        bcc .offset
.leftOfLane
        sta temp
        lda clearLeft
        sec
        sbc temp
        bcc .done
        cmp bandMaxX
        bcs .leftFits
        sta bandMaxX
.leftFits
        tya
        cmp WaveMembers,x
        beq .compare
        lda temp
        adc WaveSpacing,x

.rightOfLane
        sta temp
        lda clearRight
        sec
        sbc temp
        bcc .compare
        cmp bandMinX
        bcc .compare
        sta bandMinX
.compare
        lda bandMaxX
        cmp bandMinX
.done   rts
