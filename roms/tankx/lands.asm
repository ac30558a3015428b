; The colours of the eight lands, and the stage's number. The kernels read these from RAM, and each frame
; copies a little of them there. So one land dissolves into the next, and no frame has much to do.

PAIRS           = BAND_LINES / 2
REFRESH_DEADLINE = 10           ; in 64 cycles: a frame with less time left skips its share

RefreshLand subroutine
        lda frame
        and #PAIRS / 2 - 1
        tax
        lda stage
        and #STAGES - 1
        tay
        lda GroundInks,y
        sta ground
        lda bossPhase           ; the boss zone has no time to draw seams
        bne .plain
        lda SeamInks,y
        sta seamInk + WRITE
        jmp .seamed
.plain  lda ground
        sta seamInk + WRITE
.seamed lda flash
        beq .unlit
        lda #GREY
        sta ground
.unlit  lda INTIM
        cmp #REFRESH_DEADLINE
        bcc .done
        txa
        ora LandStarts,y
        tay
        lda VergeInks,y
        sta vergeInk + WRITE,x
        lda VergeInks + PAIRS / 2,y
        sta vergeInk + PAIRS / 2 + WRITE,x
        lda OuterInks,y
        sta outerInk + WRITE,x
        lda OuterInks + PAIRS / 2,y
        sta outerInk + PAIRS / 2 + WRITE,x

        dex                     ; seven frames in eight have a row of the number to make
        bmi .done
        ldy stage
        txa
        ora TensGlyphs,y
        tay
        lda SmallDigits,y
        and #$F0
        sta stageIcon + WRITE,x
        ldy stage
        txa
        ora UnitsGlyphs,y
        tay
        lda SmallDigits,y
        and #$0F
        ora stageIcon,x
        sta stageIcon + WRITE,x
.done   rts

LandStarts      .byte 0, PAIRS, 2 * PAIRS, 3 * PAIRS, 4 * PAIRS, 5 * PAIRS, 6 * PAIRS, 7 * PAIRS

; The road, and a line across it in each band. All are dark, so that the white shot stands out.
GroundInks      .byte EARTH, EARTH, SLATE, SLATE, BLUE, BLACK, BLACK, BLACK
SeamInks        .byte BROWN, RED, BLACK, BLACK, SKY, PINE, EARTH, BLUE

; A colour for each pair of a band's rows. As in verges.h, the fourth repeats the third.
VergeInks
; river
        .byte LIME,   LIME,   LIME,   LIME,   GREEN,  LIME,   GREEN,  GREEN
        .byte GREEN,  GREEN,  PINE,   GREEN,  PINE,   PINE,   PINE,   GREEN
; canyon
        .byte YELLOW, YELLOW, SAND,   SAND,   YELLOW, SAND,   SAND,   SAND
        .byte SAND,   ORANGE, SAND,   ORANGE, ORANGE, ORANGE, ORANGE, SAND
; autumn
        .byte YELLOW, YELLOW, YELLOW, YELLOW, ORANGE, YELLOW, ORANGE, ORANGE
        .byte ORANGE, RED,    ORANGE, RED,    ORANGE, RED,    BROWN,  ORANGE
; docks
        .byte GREY,   WHITE,  SAND,   SAND,   BROWN,  BROWN,  GREY,   WHITE
        .byte GREY,   GREY,   GREY,   GREY,   WHITE,  GREY,   GREY,   GREY
; ice
        .byte WHITE,  WHITE,  WHITE,  WHITE,  WHITE,  WHITE,  WHITE,  WHITE
        .byte WHITE,  WHITE,  WHITE,  SKY,    WHITE,  SKY,    GREY,   WHITE
; swamp
        .byte GREEN,  LIME,   GREEN,  GREEN,  GREEN,  GREEN,  PINE,   GREEN
        .byte PINE,   PINE,   PINE,   PINE,   PINE,   EARTH,  PINE,   PINE
; lava
        .byte GREY,   WHITE,  GREY,   GREY,   GREY,   GREY,   GREY,   GREY
        .byte SLATE,  GREY,   SLATE,  SLATE,  SLATE,  RED,    RED,    SLATE
; citadel
        .byte BLUE,   BLUE,   BLUE,   BLUE,   WHITE,  SKY,    SKY,    VIOLET
        .byte VIOLET, VIOLET, VIOLET, VIOLET, VIOLET, VIOLET, BLUE,   BLUE

; What lies beyond the verge.
OuterInks
; river
        .byte BLUE,   BLUE,   BLUE,   BLUE,   BLUE,   BLUE,   BLUE,   BLUE
        .byte BLUE,   BLUE,   BLUE,   BLUE,   BLUE,   BLUE,   SKY,    BLUE
; canyon
        .byte RED,    RED,    RED,    RED,    RED,    RED,    RED,    RED
        .byte BROWN,  RED,    RED,    RED,    RED,    RED,    BROWN,  RED
; autumn
        .byte PINE,   PINE,   PINE,   PINE,   PINE,   PINE,   GREEN,  PINE
        .byte PINE,   PINE,   PINE,   PINE,   PINE,   PINE,   GREEN,  PINE
; docks
        .byte BLUE,   BLUE,   BLUE,   BLUE,   BLUE,   BLUE,   BLUE,   SKY
        .byte BLUE,   BLUE,   BLUE,   BLUE,   BLUE,   BLUE,   BLUE,   BLUE
; ice
        .byte SKY,    SKY,    SKY,    SKY,    SKY,    SKY,    SKY,    SKY
        .byte BLUE,   SKY,    SKY,    SKY,    SKY,    SKY,    SKY,    SKY
; swamp
        .byte BLACK,  BLACK,  BLACK,  BLACK,  BLACK,  BLACK,  BLACK,  VIOLET
        .byte BLACK,  BLACK,  BLACK,  BLACK,  BLACK,  BLUE,   BLACK,  BLACK
; lava
        .byte RED,    RED,    ORANGE, ORANGE, YELLOW, ORANGE, RED,    RED
        .byte RED,    ORANGE, ORANGE, YELLOW, YELLOW, ORANGE, ORANGE, RED
; citadel
        .byte BLACK,  BLACK,  BLACK,  BLACK,  BLACK,  BLACK,  BLACK,  RED
        .byte BLACK,  BLACK,  BLACK,  BLACK,  BLACK,  BLACK,  BLACK,  RED

; By stage: the offsets in SmallDigits of the two digits of its number.
TensGlyphs
.number set 1
        REPEAT LAST_STAGE
        .byte .number / 10 * 8
.number set .number + 1
        REPEND
UnitsGlyphs
.number set 1
        REPEAT LAST_STAGE
        .byte .number % 10 * 8
.number set .number + 1
        REPEND

; Each digit is in both halves of the byte, bottom row first, with a spare byte after it.
SmallDigits
        .byte $EE, $AA, $AA, $AA, $AA, $AA, $EE, 0
        .byte $EE, $44, $44, $44, $44, $CC, $44, 0
        .byte $EE, $88, $88, $EE, $22, $22, $EE, 0
        .byte $EE, $22, $22, $66, $22, $22, $EE, 0
        .byte $22, $22, $22, $EE, $AA, $AA, $AA, 0
        .byte $EE, $22, $22, $EE, $88, $88, $EE, 0
        .byte $EE, $AA, $AA, $EE, $88, $88, $EE, 0
        .byte $44, $44, $44, $44, $22, $22, $EE, 0
        .byte $EE, $AA, $AA, $EE, $AA, $AA, $EE, 0
        .byte $EE, $22, $22, $EE, $AA, $AA, $EE, 0
