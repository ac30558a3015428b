; Makes up each band as it comes in at the top.
;
; An unseen lane wanders up the road, and nothing solid may enter it: no tank, no obstacle and
; no shell. It bends by no more than the player can steer in top gear, so every wave has a way
; through without a shot fired. Fuel is never in the lane, nor at the edge of the road.

LANE_LEFT       = ROAD_LEFT + 4
LANE_RIGHT      = ROAD_RIGHT - 4
LANE_BEND       = 12            ; the most columns from one band to the next
QUIET_WAVES     = 3             ; empty bands at the start of a stage
FUEL_WAVES      = 8             ; one band in so many holds a can
FIRST_FUEL      = 6
POWER_UP_WAVES  = 16
FIRST_POWER_UP  = 10
CAN_DETOUR      = 23            ; a can is this far from the lane, and up to seven columns further

; A wave is one byte: its kind times this, plus its formation.
KIND            = FORMATION + 1

; Returns a random byte: a shift register of period 255 mixed with a linear
; congruence of period 256. Keeps X and Y.
Random subroutine
        lda seed
        lsr
        bcc .shifted
        eor #$B8
.shifted
        sta seed
        lda seed + 1
        asl
        asl
        sec
        adc seed + 1
        sta seed + 1
        eor seed
        rts

ResetBands subroutine
        ldx #BANDS - 1
.band   lda LandShapes,x
        sta bandShape + WRITE,x
        lda #ROAD_MIDDLE
        sta bandX,x
        sta lane,x
        dex
        bpl .band
        sta lane + BANDS
        rts

; Moves every band down one place, and brings in an empty one at the top.
AdvanceBands subroutine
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
        lda bandShape - 1,x
        sta bandShape + WRITE,x
        dex
        bne .band
        stx bandKind
        stx bandMaxX
        jsr ChooseShape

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

; The boss zone can draw only the rampart, so that lines the road from the warning on.
ChooseShape subroutine
        lda #RAMPART
        ldx bossPhase
        bne .chosen
        ldx wave
        cpx #WARNING_WAVE
        bcs .chosen
        jsr Random
        and #3
        sta temp
        lda stage
        and #STAGES - 1
        asl
        asl
        ora temp
        tax
        lda LandShapes,x
.chosen sta bandShape + WRITE
        rts

; Four shapes for each land.
LandShapes
        .byte GROVE,   BUSH,    ISLAND,  BUSH           ; river
        .byte CRAG,    CRAG,    GROVE,   BUSH           ; canyon
        .byte GROVE,   BUSH,    GROVE,   FIRS           ; autumn
        .byte PIER,    CRATES,  PIER,    CRATES         ; docks
        .byte CRAG,    FIRS,    ISLAND,  FIRS           ; ice
        .byte ISLAND,  BUSH,    FIRS,    GROVE          ; swamp
        .byte CRAG,    ISLAND,  CRAG,    BUSH           ; lava
        .byte RAMPART, CRATES,  RAMPART, PIER           ; citadel

FillBand subroutine
        inc bandMaxX            ; marks the band as filled, even if it stays empty
        lda bossPhase
        bne DropFromBoss
        lda wave
        cmp #QUIET_WAVES
        bcc .done
        cmp #WARNING_WAVE
        bcs .done
        and #FUEL_WAVES - 1
        cmp #FIRST_FUEL
        beq PlaceCan
        jsr ChooseWave
        ldx #0
        jsr SetWave
        jmp PlaceWave
.done   rts

; Puts a can on the wider side of the lane.
PlaceCan subroutine
        ldx #0
        lda #FUEL_CAN * KIND
        jsr SetWave
        jsr Random
        and #7
        clc
        adc #CAN_DETOUR
        ldy lane
        cpy #ROAD_MIDDLE
        bcc .offset
        eor #$FF                ; with the carry, this makes it a subtraction
.offset adc lane
        sta bandX
        rts

; What a boss drops starts in the band that is hidden behind it.
DropFromBoss subroutine
        cmp #BOSS_FIGHTING
        bne .done
        ldy tactic
        lda wave
        and #FUEL_WAVES - 1
        cmp #FIRST_FUEL
        beq .can
        and DropGaps,y
        bne .done
        lda Drops,y
        jmp .drop
.can    lda #FUEL_CAN * KIND
.drop   ldx #BOSS_BANDS
        jsr SetWave
        tay
        lda WaveSpan,y
        lsr
        eor #$FF
        sec
        adc bossX
        sta bandX,x
        lda #ROAD_LEFT
        sta bandMinX,x
        lda #ROAD_RIGHT
        sta bandMaxX,x
.done   rts

; By tactic: the wave that it drops, in the bands whose numbers have none of the bits of DropGaps.
Drops   .byte NOTHING, MINE * KIND, NOTHING, HEDGEHOG * KIND
        .byte GRUNT * KIND + OPEN_PAIR, MINE * KIND + OPEN_PAIR, BOULDER * KIND, NOTHING
DropGaps
        .byte 0, 0, 0, 1, 3, 1, 3, 0

; Gives band X the wave in A, and returns its formation.
SetWave subroutine
        pha
        lsr
        lsr
        lsr
        sta bandKind,x
        pla
        and #FORMATION
        sta bandForm,x
        rts

; Returns a power-up, or one of the level's sixteen waves.
ChooseWave subroutine
        jsr Random
        and #15
        tax
        lda wave
        and #POWER_UP_WAVES - 1
        cmp #FIRST_POWER_UP
        bne .enemy
        lda Icons,x
        rts
.enemy  txa
        ldy level
        ora LevelStarts,y
        tax
        lda Waves,x
        rts

Icons
        REPEAT 2
        .byte SHIELD_ICON * KIND, RAPID_ICON * KIND, BOMB_ICON * KIND, DOUBLE_ICON * KIND
        .byte PIERCE_ICON * KIND, RAM_ICON * KIND
        REPEND
        .byte SHIELD_ICON * KIND, RAPID_ICON * KIND, PIERCE_ICON * KIND, SHIELD_ICON * KIND

LevelStarts
.level  set 0
        REPEAT LAST_LEVEL + 1
        .byte .level * 16
.level  set .level + 1
        REPEND

Waves   include "levels.h"
