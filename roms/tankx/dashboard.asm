; The 38 lines under the field: the score; the life, the speed gauge and the
; cannon; and the power-ups, or a message in their place.

GAUGE_LINES     = GEARS + 1
LAMP_LINES      = 10
ENDING_SOON     = 30            ; a lamp blinks for this much of its time
TWO_FAR         = 4

; Begins on line 0, the white edge.
DrawDashboard subroutine
        lda #GREY
        ldx #BLACK
        jsr BeginWide           ; lines 1 and 2
        ldx #score
        jsr PointAtDigits       ; to line 4
        lda #WHITE
        ldy #SKY
        ldx double
        beq .ink
        lda #YELLOW
        ldy #LIME
.ink    sta upperInk
        sty lowerInk
        jsr DrawNumber          ; lines 5 to 13
        jsr DrawGauge           ; lines 14 to 23

        lda state
        cmp #GAME_OVER
        beq .over
        lda SWCHB
        and #COLOUR_SWITCH
        ora state
        cmp #PLAYING
        bne DrawLamps
        lda #PAUSED_TEXT
        bne .message
.over   lda #GAME_OVER_TEXT
        ldx newRecord
        beq .message
        bit frame
        bvc .message
        lda #NEW_RECORD_TEXT
.message
        sta WSYNC
        sta WSYNC               ; line 26
        pha
        lda #BLACK
        tax
        jsr BeginWide           ; lines 27 and 28
        pla
        jsr DrawPicture         ; lines 29 to 35
        sta WSYNC               ; line 37
        sta VDELP0
        sta VDELP1
        rts

; Lights lamp {1} in colour {3} if power-up {2} has at least row left. X is SLATE.
        MAC LAMP
        stx lamps + {1}
        lda {2}
        beq .off
        cmp row
        bcc .off
        lda #{3}
        sta lamps + {1}
.off
        ENDM

; Begins on line 24.
DrawLamps subroutine
        lda frame
        and #8
        beq .steady
        lda #ENDING_SOON
.steady sta WSYNC               ; line 25
        sta row
        ldx #SLATE
        LAMP 0, shield, SKY
        LAMP 1, rapid, YELLOW
        LAMP 2, bomb, WHITE
        sta WSYNC               ; line 26: cost, total
        lda #TWO_FAR            ; 2   2
        sta NUSIZ0              ; 3   5
        sta NUSIZ1              ; 3   8
        ldy #0                  ; 2  10
        SLEEP 17                ;17  27
        sta RESP0               ; 3  30  columns 27 and 91
        SLEEP 8                 ; 8  38
        sta RESP1               ; 3  41  columns 60 and 124
        LAMP 3, double, LIME

.line   sta WSYNC               ; lines 27 to 36
        lda ShieldLamp,y        ; 4   4
        sta GRP0                ; 3   7
        lda lamps               ; 3  10
        sta COLUP0              ; 3  13
        lda RapidLamp,y         ; 4  17
        sta GRP1                ; 3  20
        lda lamps + 1           ; 3  23
        sta COLUP1              ; 3  26
        SLEEP 4                 ; 4  30
        lda BombLamp,y          ; 4  34
        sta GRP0                ; 3  37  between 35 and 52
        lda lamps + 2           ; 3  40
        sta COLUP0              ; 3  43
        lda DoubleLamp,y        ; 4  47
        sta GRP1                ; 3  50  between 46 and 63
        lda lamps + 3           ; 3  53
        sta COLUP1              ; 3  56
        iny
        cpy #LAMP_LINES
        bcc .line
        sta WSYNC               ; line 37
        jmp ClearPlayers

; Six bars, each a line taller than the last. The playfield draws them all the time;
; a bar is black until its line comes, and then lit or grey.
        ROOM_FOR 200
DrawGauge subroutine
        sta VDELP0              ; A is 0, and this is early in line 14
        sta VDELP1
        sta NUSIZ0
        sta NUSIZ1
        sta CTRLPF
        sta COLUPF
        sta bars
        sta bars + 1
        sta bars + 2
        sta bars + 3
        sta bars + 4
        sta WSYNC               ; line 15
        ldx #SKY
        lda state
        cmp #PLAYING
        beq .life
        ldx #SLATE
.life   stx COLUP0
        lda reload
        ora shotY
        beq .ready
        lda #SLATE - YELLOW
.ready  clc
        adc #YELLOW
        sta COLUP1
        ldy gear
        ldx GaugeEnds - 1,y
        ldy #GAUGE_LINES - 1

        sta WSYNC               ; line 16: cost, total
        lda #%11110000          ; 2   2
        sta PF0                 ; 3   5
        lda #%01111011          ; 2   7
        sta PF1                 ; 3  10
        sta PF2                 ; 3  13  a gap in every fifth cell
        SLEEP 7                 ; 7  20
        sta RESP0               ; 3  23  column 6
        SLEEP 43                ;43  66
        sta RESP1               ; 3  69  column 144
        sta WSYNC

.line   lda LifeIcon,y          ; 4   4  lines 17 to 23
        sta GRP0                ; 3   7
        lda ShellIcon,y         ; 4  11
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
        bpl .line               ; 3  76
        SAME_PAGE DrawGauge, .
        sta GRP0
        sta GRP1
        sta PF0
        sta PF1
        sta PF2
        rts

        ROOM_FOR 100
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
ShellIcon       .byte %01111100, %00111000, %00111000, %00111000, %00111000, %00111000, %00010000

ShieldLamp      .byte %10011001, %11111111, %11100111, %11100111, %10000001
                .byte %11100111, %01100110, %01111110, %00111100, %00011000
RapidLamp       .byte %00011100, %00111000, %00111000, %01110000, %01111110
                .byte %00011100, %00011000, %00110000, %00100000, %01000000
BombLamp        .byte %00000101, %00001000, %00010000, %00111100, %01011110
                .byte %01011110, %01111110, %01111110, %01111110, %00111100
DoubleLamp      .byte %00000110, %00001111, %00000011, %00000011, %10100110
                .byte %10100110, %01001100, %01001100, %10101111, %10101111
        SAME_PAGE GaugeInk, . - 1
