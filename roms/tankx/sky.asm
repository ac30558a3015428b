; The top of each screen: a word in the playfield, over a sky with mountains and a sun.

BEHIND_PLAYFIELD = 4
SCENERY_ROWS    = 43

; Starts the picture, and draws the sky that begins at line Y of sky.h from the picture's line 1 on.
; Comes back early in the line after the last, with a black background.
DrawSky subroutine
        lda #BEHIND_PLAYFIELD
        sta CTRLPF
        lda #WIDE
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
        START_PICTURE
        lda SkyInk,y
        ldx SkyRows,y
        sta WSYNC               ; cost, total
        ONE_PAGE
.line   sta.w COLUBK            ; 4   4
        lda SceneryInk,y        ; 4   8
        sta COLUPF              ; 3  11
        lda Scenery0,x          ; 4  15
        sta PF0                 ; 3  18
        lda Scenery1,x          ; 4  22
        sta PF1                 ; 3  25  by 27
        lda Scenery2,x          ; 4  29
        sta PF2                 ; 3  32
        lda Scenery3,x          ; 4  36
        sta PF0                 ; 3  39
        lda Scenery4,x          ; 4  43
        sta PF1                 ; 3  46  by 54
        lda Scenery5,x          ; 4  50
        sta PF2                 ; 3  53  from 49
        lda Sun,y               ; 4  57
        sta GRP0                ; 3  60  for the next line
        sta GRP1                ; 3  63
        iny                     ; 2  65
        lda SkyInk,y            ; 4  69
        ldx SkyRows,y           ; 4  73
        bpl .line               ; 3  76
        END_PAGE
        sta COLUBK
        sta GRP0
        sta GRP1
        sta PF0
        sta PF1
        sta PF2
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

; Lays down the bytes for write number {1} of a line at label {2}.
        MAC SCENERY_COLUMN
artColumn set {1}
        ROOM_FOR SCENERY_ROWS
{2}
        include "scenery.h"
        SAME_PAGE {2}, . - 1
        ENDM

        SCENERY_COLUMN 0, Scenery0
        SCENERY_COLUMN 1, Scenery1
        SCENERY_COLUMN 2, Scenery2
        SCENERY_COLUMN 3, Scenery3
        SCENERY_COLUMN 4, Scenery4
        SCENERY_COLUMN 5, Scenery5

; Names the line at which a sky starts.
        MAC SKY_START
        IF artColumn == 1
{1} = * - SkyInk
        ENDIF
        ENDM

        MAC SKY_END
        ART BLACK, BLACK, $FF, 0
        ENDM

; Lays down column {1} of the skies at label {2}.
        MAC SKY_COLUMN
artColumn set {1}
        align $100
{2}
        include "sky.h"
        SAME_PAGE {2}, . - 1
        ENDM

        SKY_COLUMN 1, SkyInk
        SKY_COLUMN 2, SceneryInk
        SKY_COLUMN 3, SkyRows
        SKY_COLUMN 4, Sun
