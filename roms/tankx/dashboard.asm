; The lines under the field:
;
;   0        the edge
;   3 to 9   the life, the speed gauge and the stage's number
;   11 to 15 the fuel
;   19 to 25 the score
;   30 to 36 the caption: the power-ups, or a message

GAUGE_LINES     = GEARS + 1
FUEL_LINES      = 5
ENDING_SOON     = 30            ; a power-up blinks for this much of its time
CAPTION_TIME    = 9             ; what the picture's timer reads from the middle of line 29

; Begins at about cycle 50 of line 0.
        ROOM_FOR 250
DrawDashboard subroutine
        sta WSYNC               ; line 1
        sta COLUBK              ; A is 0
        sta NUSIZ0
        sta NUSIZ1
        sta REFP0
        sta REFP1
        sta CTRLPF
        sta COLUPF
        sta bars
        sta bars + 1
        sta bars + 2
        sta bars + 3
        sta bars + 4
        ldx #SKY
        lda state
        cmp #PLAYING
        beq .life
        ldx #SLATE
.life   stx COLUP0
        lda #SAND
        sta COLUP1
        ldy gear
        ldx GaugeEnds - 1,y

        sta WSYNC               ; line 2: cost, total
        lda #%11110000          ; 2   2
        sta PF0                 ; 3   5
        lda #%01111011          ; 2   7
        sta PF1                 ; 3  10
        sta PF2                 ; 3  13  a gap in every fifth cell
        lda fuel                ; 3  16
        lsr                     ; 2  18
        lsr                     ; 2  20
        sta RESP0               ; 3  23  column 6
        lsr                     ; 2  25
        tay                     ; 2  27  the cells of the fuel bar that are lit, less one
        lda FillHighFirst + 1,y ; 4  31
        sta fuelCells           ; 3  34
        lda FillLowFirst - 7,y ; 4  38
        sta fuelCells + 1       ; 3  41
        lda FillHighFirst - 15,y ; 4  45
        sta fuelCells + 2       ; 3  48
        lda FillLowFirst - 23,y ; 4  52
        sta fuelCells + 3       ; 3  55
        ldy #GAUGE_LINES - 1    ; 2  57
        SLEEP 10                ;10  67
        sta RESP1               ; 3  70  column 147
        sta WSYNC

; Six bars, each a line taller than the last. The playfield draws them all the time;
; a bar is black until its line comes, and then lit or grey.
        ONE_PAGE
.gauge  lda LifeIcon,y          ; 4   4  lines 3 to 9
        sta GRP0                ; 3   7
        lda stageIcon,y         ; 4  11
        sta GRP1                ; 3  14
        lda GaugeInk,x          ; 4  18
        sta bars - 1,y          ; 5  23
        lda bars                ; 3  26
        sta COLUPF              ; 3  29  each of these lands in a gap
        lda bars + 1            ; 3  32
        sta COLUPF              ; 3  35
        lda.w bars + 2          ; 4  39
        sta COLUPF              ; 3  42
        lda bars + 3            ; 3  45
        sta COLUPF              ; 3  48
        lda.w bars + 4          ; 4  52
        sta COLUPF              ; 3  55
        lda.w bars + 5          ; 4  59
        sta COLUPF              ; 3  62
        lda #BLACK              ; 2  64
        nop                     ; 2  66
        sta COLUPF              ; 3  69
        dex                     ; 2  71
        dey                     ; 2  73
        bpl .gauge              ; 3  76
        END_PAGE

        sta GRP0                ; line 10
        sta GRP1
        sta PF0
        sta PF1
        sta PF2
        ldx #REFLECTED
        stx CTRLPF
        ldx #GREY
        stx COLUP0
        stx COLUP1
        ldx fuel
        bne .notEmpty
        sta fuelCells
.notEmpty
        lda #SKY
        cpx #LOW_FUEL
        bcs .inked
        lda frame
        and #8
        beq .bright
        lda #RED
        bne .inked
.bright lda #WHITE
.inked  ldy #FUEL_LINES - 1

        sta WSYNC               ; cost, total
        sta COLUPF              ; 3   3
        ONE_PAGE
.fuel   lda EmptyIcon,y         ; 4   7  lines 11 to 15
        sta GRP0                ; 3  10
        lda fuelCells           ; 3  13
        sta PF1                 ; 3  16
        lda FullIcon,y          ; 4  20
        sta GRP1                ; 3  23
        lda #SLATE              ; 2  25
        sta COLUBK              ; 3  28  column 16
        lda fuelCells + 1       ; 3  31
        sta PF2                 ; 3  34
        lda fuelCells + 3       ; 3  37
        sta PF1                 ; 3  40
        lda fuelCells + 2       ; 3  43
        nop                     ; 2  45
        sta PF2                 ; 3  48  just as the beam crosses the middle
        SLEEP 15                ;15  63
        lda #BLACK              ; 2  65
        dey                     ; 2  67
        sta COLUBK              ; 3  70  column 142
        sta WSYNC
        bpl .fuel               ; 3   3
        END_PAGE

        jsr BeginWide           ; lines 16 and 17
        POINT_AT_SCORE score
        USE_SYMBOLS
        lda #WHITE
        ldy #SKY
        ldx double
        beq .ink
        lda #YELLOW
        ldy #LIME
.ink    jsr DrawInkedText       ; lines 19 to 25
        jsr ChooseCaption
        ldx #CAPTION_TIME
.wait   cpx INTIM
        bcc .wait
        tax
        beq .text
        jsr DrawPicture
        jmp EndWide
.text   jsr DrawText
EndWide lda #0
        sta VDELP0
        sta VDELP1
        rts

; Returns the picture of the most urgent message. If there is none, it returns 0 and points the glyphs
; at the power-ups, or failing those at the stage's number.
ChooseCaption subroutine
        ldx state
        cpx #PLAYING
        bne .over
        lda SWCHB
        and #COLOUR_SWITCH
        beq .paused
        bit frame               ; the next messages take turns with the power-ups
        bvs PointAtPowerUps
        lda demo
        bne .demo
        lda fuel
        cmp #LOW_FUEL
        bcc .lowFuel
        ldx bossPhase
        bne .boss
        lda wave
        cmp #WARNING_WAVE
        bcc PointAtPowerUps
        lda #DANGER_TEXT
        rts
.boss   cpx #BOSS_FIGHTING
        bne PointAtPowerUps
        ldx tactic
        lda Hints,x
        beq PointAtPowerUps
        cmp #SPEED_UP_TEXT
        bne .hint
        ldx gear
        cpx #CHASE_GEAR
        bcs PointAtPowerUps
.hint   rts
.paused lda #PAUSED_TEXT
        rts
.demo   lda #PRESS_FIRE_TEXT
        rts
.lowFuel
        lda #LOW_FUEL_TEXT
        rts

.over   cpx #GAME_OVER
        beq .gameOver
        lda fuel
        bne PointAtStage
        lda #NO_FUEL_TEXT
        rts
.gameOver
        lda #GAME_OVER_TEXT
        rts

; By tactic.
Hints   .byte 0, HIT_TRACKS_TEXT, HIT_CORE_TEXT, SPEED_UP_TEXT, 0, HIT_TRACKS_TEXT, SPEED_UP_TEXT, HIT_CORE_TEXT

; Points glyph {1} at that power-up's lamp if it has at least row left.
        MAC LAMP
        lda #UNLIT_GLYPH
        ldy powerUps + {1}
        cpy row
        bcc .chosen
        lda #LAMP_GLYPHS + {1} * GLYPH_BYTES
.chosen sta glyphs + {1} * 2
        ENDM

PointAtPowerUps subroutine
        lda shield
        ora rapid
        ora bomb
        ora double
        ora pierce
        ora ram
        beq PointAtStage
        ldy #1                  ; the least that a power-up must have left to show
        lda frame
        and #8
        beq .steady
        ldy #ENDING_SOON
.steady sty row
powerUp set 0
        REPEAT POWER_UPS
        LAMP powerUp
powerUp set powerUp + 1
        REPEND
        lda #WHITE
        sta upperInk
        lda #YELLOW
        sta lowerInk
        lda #0
        rts

PointAtStage subroutine
        ldx stage
        lda StageNumbers,x
        and #$0F
        asl
        asl
        asl
        sta glyphs + 10
        lda StageNumbers,x
        and #$F0
        lsr
        bne .tens
        lda #BLANK_GLYPH
.tens   sta glyphs + 8
.glyph  set 0
        REPEAT 4
        lda #STAGE_GLYPHS + .glyph * GLYPH_BYTES
        sta glyphs + .glyph * 2
.glyph  set .glyph + 1
        REPEND
        lda #SAND
        sta upperInk
        lda #ORANGE
        sta lowerInk
        lda #0
        rts

StageNumbers
        STAGE_NUMBERS

        ROOM_FOR 180
; For each gear: a spare byte, then the colours of the bars.
GaugeInk
        .byte 0, GREEN, SLATE, SLATE,  SLATE,  SLATE,  SLATE
        .byte 0, GREEN, GREEN, SLATE,  SLATE,  SLATE,  SLATE
        .byte 0, GREEN, GREEN, YELLOW, SLATE,  SLATE,  SLATE
        .byte 0, GREEN, GREEN, YELLOW, YELLOW, SLATE,  SLATE
        .byte 0, GREEN, GREEN, YELLOW, YELLOW, ORANGE, SLATE
        .byte 0, GREEN, GREEN, YELLOW, YELLOW, ORANGE, RED
GaugeEnds       .byte 6, 13, 20, 27, 34, 41

; Bottom row first.
LifeIcon        .byte %11000011, %11111111, %10111101, %10111101, %11011011, %11011011, %00011000
EmptyIcon       .byte %00111110, %00110000, %00111100, %00110000, %00111110
FullIcon        .byte %01100000, %01100000, %01111000, %01100000, %01111100

; A playfield register with so many cells lit, from 23 fewer than none to 32: for one that shows its
; high bit first, and for one that shows its low bit first.
        ds 23, $00
FillHighFirst   .byte $00, $80, $C0, $E0, $F0, $F8, $FC, $FE
        ds 25, $FF
        ds 23, $00
FillLowFirst    .byte $00, $01, $03, $07, $0F, $1F, $3F, $7F
        ds 25, $FF
        SAME_PAGE GaugeInk, . - 1
