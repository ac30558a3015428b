; Scrolls the ground, and makes up each band as it comes in at the top.
;
; An unseen lane wanders up the road, and nothing solid may enter it: no tank,
; no obstacle and no shell. It bends by no more than the player can steer in top
; gear, so every wave has a way through without a shot fired.

LANE_LEFT       = ROAD_LEFT + 4
LANE_RIGHT      = ROAD_RIGHT - 4
LANE_BEND       = 12            ; the most columns from one band to the next
STAGE_WAVES     = 64
LAND_WAVES      = 32
POWER_UP_WAVES  = 16
FIRST_POWER_UP  = 10
WAVE_POINTS     = 5             ; times the gear
FIRST_LAND      = 1

ResetBands subroutine
        ldx #BANDS - 1
.band   lda #START_X
        sta bandX,x
        sta lane,x
        lda OpeningTerrain,x
        sta bandTerrain,x
        dex
        bpl .band
        lda #START_X
        sta lane + BANDS
        rts

OpeningTerrain
        .byte $00 | FIRST_LAND, $40 | FIRST_LAND, $20 | FIRST_LAND
        .byte $80 | FIRST_LAND, $60 | FIRST_LAND, $A0 | FIRST_LAND

; Returns the level in Y. Keeps X.
GetLevel subroutine
        lda stage
        bit SWCHB               ; V is the left difficulty switch
        bvc .done
        clc
        adc #HARD_HEAD_START
.done   tay
        rts

ScrollGround subroutine
        lda scroll
        clc
        adc velocity
        sta scroll
        lsr
        lsr
        lsr
        tax
        sec
        sbc scrollLine
        and #BAND_LINES - 1
        sta moved
        stx scrollLine
        rts

; A new band takes two frames: one to come in empty, and one to be filled.
; Sets C in both, as they have little time to spare.
MakeWaves subroutine
        lda bandMaxX
        beq .fill
        lda scrollLine
        cmp moved
        bcc .advance
        clc
        rts
.advance
        jsr AdvanceBands
        sec
        rts
.fill   jsr ChooseWave
        jsr PlaceWave
        sec
        rts

AdvanceBands subroutine
        lda #WAVE_POINTS
        jsr AwardPoints
        inc wave
        lda wave
        and #STAGE_WAVES - 1
        bne .staged
        lda #STAGE_SOUND
        jsr StartSound
        lda stage
        cmp #LAST_STAGE
        bcs .staged
        inc stage
.staged jsr ShiftBands
        lda #NOTHING
        sta bandKind
        sta bandMaxX
        jsr ChooseTerrain
        jmp BendLane

; Moves every band down one place, and leaves band 0 as it was.
ShiftBands subroutine
        ldx #BANDS - 1
        lda lane,x
        sta lane + 1,x
.band
.array  set bandKind
        REPEAT [lane - bandKind] / BANDS + 1
        lda .array - 1,x
        sta .array,x
.array  set .array + BANDS
        REPEND
        dex
        bne .band
        rts

ChooseTerrain subroutine
        lda bandTerrain
        and #LAND
        tax
        lda wave
        and #LAND_WAVES - 1
        bne .land
        inx
        cpx #LAND + 1
        bcc .land
        ldx #FIRST_LAND
.land   stx temp
        jsr Random
        and #7
        ora LandShapes - FIRST_LAND,x
        tax
        lda ShapeChoices,x
        ora temp
        sta bandTerrain
        rts

; Which row of ShapeChoices suits each land.
LandShapes      .byte 0, 0, 0, 8, 0, 0, 8
ShapeChoices    .byte $00, $20, $40, $60, $80, $A0, $20, $60    ; wild
                .byte $C0, $E0, $C0, $E0, $C0, $E0, $E0, $C0    ; built

BendLane subroutine
        jsr Random
        and #7
        tax
        lda Bends,x
        clc
        adc lane
        cmp #LANE_LEFT
        bcc .back
        cmp #LANE_RIGHT + 1
        bcc .done
.back   lda lane
        sec
        sbc Bends,x
.done   sta lane
        rts

Bends   .byte -LANE_BEND, -LANE_BEND, -8, -4, 4, 8, LANE_BEND, LANE_BEND

; Picks from 16 entries of Waves, starting further along at each level.
ChooseWave subroutine
        lda wave
        and #POWER_UP_WAVES - 1
        cmp #FIRST_POWER_UP
        bne .enemy
        jsr Random
        and #$30
        clc
        adc #SHIELD_ICON
        bne .chosen
.enemy  jsr GetLevel
        jsr Random
        and #15
        clc
        adc LevelWaves,y
        tax
        lda Waves,x
.chosen tax
        and #$F0
        sta bandKind
        txa
        and #FORMATION
        sta bandForm
        rts

Waves   .byte NOTHING, NOTHING, NOTHING, GRUNT
        .byte GRUNT, HEDGEHOG, GRUNT, WEAVER
        .byte WALL | WIDE, GRUNT | PAIR, WEAVER, GUNNER
        .byte HEDGEHOG | OPEN_PAIR, GRUNT | FAR_PAIR, HUNTER, WEAVER
        .byte HEAVY | WIDE, GUNNER, GRUNT | OPEN_PAIR, HUNTER
        .byte WALL | WIDEST, WEAVER | PAIR, GRUNT | TRIO, GUNNER | FAR_PAIR
        .byte HEDGEHOG | OPEN_TRIO, HUNTER, HEAVY | WIDE, WEAVER | OPEN_PAIR
        .byte GRUNT | OPEN_TRIO, GUNNER | OPEN_PAIR, HEDGEHOG | TRIO, HUNTER | PAIR
        .byte WEAVER | TRIO, GUNNER | OPEN_TRIO, WALL | OPEN_TRIO, WEAVER | OPEN_TRIO
        .byte GUNNER | TRIO, GRUNT | OPEN_TRIO, HUNTER | PAIR, WALL | WIDEST

LevelWaves      .byte 0, 3, 6, 9, 12, 15, 18, 20, 22, 23, 24
