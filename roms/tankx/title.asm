; The title screen: the name over a sunset, the tank, and the high score.

DOUBLE_SIZE     = 5
BEHIND_PLAYFIELD = 4
SKY_LINES       = 96
SCENERY_ROWS    = 23

; Waits for the end of the blank, and draws 199 lines.
DrawTitle subroutine
        lda #BEHIND_PLAYFIELD
        sta CTRLPF
        lda #DOUBLE_SIZE
        sta NUSIZ0
        sta NUSIZ1
        lda #WHITE
        sta COLUP0
        sta COLUP1
        lda #MIRRORED
        sta REFP1
        sta WSYNC               ; cost, total
        lda #0                  ; 2   2
        sta REFP0               ; 3   5
        sta COLUBK              ; 3   8
        sta HMCLR               ; 3  11
        SLEEP 28                ;28  39
        sta RESP0               ; 3  42  the sun's left half at column 64
        nop                     ; 2  44
        sta RESP1               ; 3  47  its right half at 79
        lda #$F0
        sta HMP1
        sta WSYNC
        sta HMOVE               ; to 80
.wait   lda INTIM
        bne .wait
        sta WSYNC               ; line 0
        sta VBLANK
        jsr DrawSky             ; lines 1 to 96

        sta PF0
        sta PF1
        sta PF2
        tax
        jsr BeginWide           ; to line 99
        ldx #0
.plain  sta WSYNC               ; lines 100 to 107
        lda PlainInk,x
        sta COLUBK
        inx
        cpx #8
        bcc .plain
        lda #TANK_PICTURE
        jsr DrawPicture         ; lines 108 to 141
        ldx #0
.edge   sta WSYNC               ; lines 143 to 152
        lda EdgeInk,x
        sta COLUBK
        inx
        cpx #10
        bcc .edge

        lda #HIGH_SCORE_TEXT
        jsr DrawPicture         ; lines 153 to 159
        sta WSYNC
        ldx #highScore
        jsr PointAtDigits       ; to line 163
        lda #WHITE
        sta upperInk
        lda #YELLOW
        sta lowerInk
        jsr DrawNumber          ; lines 164 to 172

        ldx #9
        jsr SkipLines           ; to line 182
        ldx #8
        lda frame
        and #$30
        beq .blink
        lda #PRESS_FIRE_TEXT
        jsr DrawPicture         ; lines 183 to 189
        ldx #0
.blink  txa
        clc
        adc #8
        tax
        jsr SkipLines           ; to line 198
        stx VDELP0
        stx VDELP1
        rts

SkipLines subroutine
        sta WSYNC
        dex
        bne SkipLines
        rts

PlainInk        .byte BLACK, EARTH, BLACK, BLACK, EARTH, EARTH, BLACK, EARTH
EdgeInk         .byte EARTH, EARTH, BLACK, EARTH, BLACK, BLACK, EARTH, BLACK, BLACK, BLACK

; Comes back early in the line after the last, with A = 0 and a black background.
        ROOM_FOR 80
DrawSky subroutine
        ldy #0
        lda SkyInk
        ldx SkyRows
        sta WSYNC               ; cost, total
.line   sta.w COLUBK            ; 4   4
        lda SceneryInk,y        ; 4   8
        sta COLUPF              ; 3  11
        lda Scenery,x           ; 4  15
        sta PF0                 ; 3  18
        lda Scenery + SCENERY_ROWS,x ; 4  22
        sta PF1                 ; 3  25  by 27
        lda Scenery + 2 * SCENERY_ROWS,x ; 4  29
        sta PF2                 ; 3  32
        lda Scenery + 3 * SCENERY_ROWS,x ; 4  36
        sta PF0                 ; 3  39
        lda Scenery + 4 * SCENERY_ROWS,x ; 4  43
        sta PF1                 ; 3  46  by 54
        lda Scenery + 5 * SCENERY_ROWS,x ; 4  50
        sta PF2                 ; 3  53  from 49
        lda Sun,y               ; 4  57
        sta GRP0                ; 3  60  for the next line
        sta GRP1                ; 3  63
        iny                     ; 2  65
        lda SkyInk,y            ; 4  69
        ldx SkyRows,y           ; 4  73
        bpl .line               ; 3  76
        SAME_PAGE DrawSky, .
        sta COLUBK
        sta GRP0
        sta GRP1
        rts

; Lays down the byte of a row that write number artColumn of a line needs.
; PF0 and PF2 show their bits backwards.
        MAC SCENERY_ROW
        IF artColumn < 3
.cells  set {1}
        ELSE
.cells  set {2}
        ENDIF
        IF [artColumn % 3] == 1
        .byte [.cells >> 8] & $FF
        ELSE
        IF [artColumn % 3] == 0
.cells  set .cells >> 16
        ENDIF
.backwards set 0
        REPEAT 8
.backwards set .backwards * 2 + [.cells & 1]
.cells  set .cells >> 1
        REPEND
        .byte .backwards
        ENDIF
        ENDM

        MAC SCENERY_COLUMN
        include "scenery.h"
artColumn set artColumn + 1
        ENDM

        ROOM_FOR 6 * SCENERY_ROWS
Scenery
artColumn set 0
        REPEAT 6
        SCENERY_COLUMN
        REPEND
        SAME_PAGE Scenery, . - 1

; Lays down column {1} of the sky at label {2}, and then {3} for the line after.
        MAC SKY_COLUMN
artColumn set {1}
        ROOM_FOR SKY_LINES + 1
{2}
        include "sky.h"
        .byte {3}
        SAME_PAGE {2}, . - 1
        ENDM

        SKY_COLUMN 1, SkyInk, BLACK
        SKY_COLUMN 2, SceneryInk, 0
        SKY_COLUMN 3, SkyRows, $FF
        SKY_COLUMN 4, Sun, 0
