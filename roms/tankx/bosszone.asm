; The boss zone: the top of the field while a boss is on it.
;
; Both players draw the boss, at double width, one as the mirror image of the other. The verges are drawn
; as in field.asm, by a loop. The last lines move the players to the player's tank and the first band's
; formation, and go on into the field's rows.
;
;   0 to 4   the boss's armour
;   5 to 59  the boss
;   60 to 63 the players move
;   64       LeadIn

ZONE_LINES      = 55            ; Y in line 5; it counts down to 1
ZONE_BASE_Y     = 90            ; the y of a line is this less its Y
SHOT_WINDOW     = 64            ; where in ShotWindow the shot starts

; A whole line from cycle 22, below the boss. Its Y would be negative, so it has BAND_LINES more: the rows repeat.
        MAC LOW_LINE
        lda ground              ; 3  25
        sta COLUBK              ; 3  28
        lda (zonePairs),y       ; 5  33
        tax                     ; 2  35
        lda RampartOuter,x      ; 4  39
        sta PF0                 ; 3  42
        lda RampartInner,x      ; 4  46
        sta PF1                 ; 3  49
        SLEEP 8                 ; 8  57
        lda vergeInk,x          ; 4  61
        sta COLUPF              ; 3  64
        lda outerInk,x          ; 4  68
        sta COLUBK              ; 3  71
        ENDM

; A line that moves player {1} to the place in {2}, and leaves the verges as they are.
; It starts at cycle 75 of the line before, with the outer colour in A.
        MAC PLACE_LINE
        sta zoneOuter           ; 3   2
        lda {2}                 ; 4   6
        sta HMP0 + {1}          ; 3   9
        and #$0F                ; 2  11
        tay                     ; 2  13  the number of the placer that would do this
        eor #$FF                ; 2  15
        clc                     ; 2  17
        adc #6                  ; 2  19
        tax                     ; 2  21  five less that
        lda ground              ; 3  24
        sta.w COLUBK            ; 4  28
        ONE_PAGE
.before dey
        bpl .before             ; 4  32  and 5 for each of Y
        sta.w RESP0 + {1}       ; 4  36
.after  dex
        bpl .after              ;    65  the two loops always add up to the same
        END_PAGE
        lda zoneOuter           ; 3  68
        sta COLUBK              ; 3  71
        ENDM

; X is the length of the bar of armour.
DrawBossZone subroutine
        START_PICTURE
        ldy #2
.armour sta WSYNC               ; lines 1 to 3
        lda ArmourInk,y
        sta COLUPF
        lda ArmourOuter,x
        sta PF1
        lda ArmourInner,x
        sta PF2
        dey
        bpl .armour
        sta WSYNC               ; line 4
        lda #BLACK
        sta COLUPF
        sta PF2
        ldy #ZONE_LINES + 1
        lda (zonePairs),y
        tax
        lda RampartOuter,x
        sta PF0
        lda RampartInner,x
        sta PF1
        dey
        sta WSYNC               ; line 5: cost, total
        lda vergeInk,x          ; 4   4
        sta COLUPF              ; 3   7
        lda outerInk,x          ; 4  11
        sta COLUBK              ; 3  14
        lda #WHITE              ; 2  16
        sta COLUP0              ; 3  19
        jmp ZoneGround          ; 3  22

        ROOM_FOR 48
ZoneLine subroutine
        lda (bossRows),y        ; 5   5
        sta GRP0                ; 3   8
        sta GRP1                ; 3  11
        lda (bossInk),y         ; 5  16
        sta COLUP0              ; 3  19
        sta COLUP1              ; 3  22
ZoneGround
        lda ground              ; 3  25
        sta COLUBK              ; 3  28
        lda (zonePairs),y       ; 5  33
        tax                     ; 2  35
        lda RampartOuter,x      ; 4  39
        sta PF0                 ; 3  42
        lda RampartInner,x      ; 4  46
        sta PF1                 ; 3  49
        lda (zoneShot),y        ; 5  54
        sta ENAM0               ; 3  57
        lda vergeInk,x          ; 4  61
        sta COLUPF              ; 3  64
        lda outerInk,x          ; 4  68
        sta COLUBK              ; 3  71
        dey                     ; 2  73
        bne ZoneLine            ; 3  76
        SAME_PAGE ZoneLine, .

        PLACE_LINE 0, playerPlace ; line 60

        lda playerSize          ; 4  75  line 61
        sta NUSIZ0              ; 3   2
        lda playerMirror        ; 4   6
        sta REFP0               ; 3   9
        ldy #0                  ; 2  11
        lda (zoneShot),y        ; 5  16
        sta.w ENAM0             ; 4  20
        ldy #BAND_LINES - 1     ; 2  22
        LOW_LINE

        SLEEP 4                 ; 4  75  line 62
        PLACE_LINE 1, bandPlace + BOSS_BANDS

        lda bandForm + BOSS_BANDS ; 3  74  line 63
        sta NUSIZ1              ; 3   1
        sta REFP1               ; 3   4
        SLEEP 16                ;16  20
        ldy #BAND_LINES - 3     ; 2  22
        LOW_LINE
        sta HMOVE               ; 3  74

        ldy #FIELD_END - BOSS_ZONE_END ; 2  76  line 64
        SLEEP 12                ;12  12
        jmp FarLeadIn           ;10  22

; The pair of rows that a line belongs to. Y counts down, so this does too.
        ROOM_FOR BAND_LINES + ZONE_LINES + 2
Pairs
.line   set 0
        REPEAT BAND_LINES + ZONE_LINES + 2
        .byte [-.line & [BAND_LINES - 1]] / 2
.line   set .line + 1
        REPEND

        ROOM_FOR 2 * 16
RampartOuter
artColumn set 1
        include "rampart.h"
RampartInner
artColumn set 2
        include "rampart.h"

; The bar shrinks towards the middle of the screen.
        ROOM_FOR 3 + 2 * 16
ArmourInk       .byte RED, ORANGE, YELLOW
ArmourInner     .byte $00, $80, $C0, $E0, $F0, $F8, $FC, $FE, $FF, $FF, $FF, $FF, $FF, $FF, $FF, $FF
ArmourOuter     .byte $00, $00, $00, $00, $00, $00, $00, $00, $00, $01, $03, $07, $0F, $1F, $3F, $7F

; ENAM0 for each line: zoneShot slides this past the lines of the zone.
        ROOM_FOR 2 * SHOT_WINDOW + 2 * MISSILE_LINES
ShotWindow
        ds SHOT_WINDOW, 0
        ds MISSILE_LINES, 2
        ds SHOT_WINDOW + MISSILE_LINES, 0
