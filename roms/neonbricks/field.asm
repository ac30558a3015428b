; The kernel of the field: ceiling, sky, wall, open space and paddle.
; The figures in comments are the cycle on which each instruction ends.
;
; Player 0 is the ball. Player 1 is each row's yellow ball and then the paddle,
; missile 1 is the shot, and the TIA's ball is the spark of a dying brick.

; One line of a row of bricks: entry X of the wall at brightness {1}, with the
; ball's bits in A. The playfield is reflected.
        MAC BRICK_LINE
        sta GRP0                ; 3
        lda hue                 ; 6
        ora #{1}                ; 8
        sta COLUPF              ; 11
        lda wall0L,x            ; 15
        sta PF0                 ; 18  by 24
        lda wall1L,x            ; 22
        sta PF1                 ; 25  by 27
        lda wall2L,x            ; 29
        sta PF2                 ; 32  by 38
        dey                     ; 34
        lda wall0R,x            ; 38
        sta PF0                 ; 41  27 to 70
        lda wall2R,x            ; 45
        sta PF2                 ; 48  exactly
        lda wall1R,x            ; 52
        sta PF1                 ; 55  37 to 59
        ENDM

LOGO_LINE = UPPER_LINES - 4

DrawField SUBROUTINE
        ; Six black lines place the objects.
        lda ballX
        sec
        sbc #8 - BALL_WIDTH     ; the ball is the right half of its player
        ldx #0
        jsr PlaceObject
        lda level
        and #3
        asl
        asl
        asl
        asl
        sta palette
        lda shotX
        ldx #RESM1 - RESP0
        jsr PlaceObject
        lda sparkX
        and #7
        tay
        ldx SparkShapes,y
        stx CTRLPF
        eor sparkX
        ora SparkOffsets,y
        ldx #RESBL - RESP0
        jsr PlaceObject

        ldx palette
        ; The frame lights up with each sound of the ball.
        lda noteTime
        lsr
        ldy state
        cpy #CLEARED
        bne .flash
        lda timer
        asl
        asl
        and #$F6
.flash  clc
        adc Palettes + FRAME_COLOUR,x
        sta frameColour
        ldx #$FF

        ; The ceiling is a tube of four lines.
        sta WSYNC
        sta COLUPF
        stx PF0
        stx PF1
        stx PF2
        lda #$80                ; no motion, when HMOVE comes at cycle 74
        sta HMP0
        sta HMM1
        sta HMBL
        jsr DressSprites
        lda frameColour
        ora #$0C
        sta WSYNC
        sta COLUPF
        lda #ROWS
        sta row
        lda #>Strip
        sta ballPointer + 1
        sta shotPointer + 1
        sta sparkPointer + 1
        lda sparkY
        ldx #UPPER_LINES + UPPER_Y
        jsr PointIntoStrip
        sta sparkPointer
        sta WSYNC
        lda ballY
        jsr PointIntoStrip
        sta ballPointer
        lda frameColour
        sta WSYNC
        sta COLUPF
        lda shotY
        jsr PointIntoStrip
        sta shotPointer
        ldy #UPPER_LINES - 1

.sky    lda (ballPointer),y
        sta WSYNC
        sta GRP0                ; 3
        lda #FRAME_BIT          ; 5
        sta PF0                 ; 8
        lda #0                  ; 10
        sta PF1                 ; 13
        sta PF2                 ; 16
        lda (shotPointer),y     ; 21
        sta ENAM1               ; 24
        cpy #LOGO_LINE
        bne .lower
        lda state
        cmp #TITLE
        bne .lower
        ldy #LOGO
        jsr DrawPicture
        ldy #LOGO_LINE
.lower  dey
        cpy #WALL_Y - UPPER_Y + ROWS * ROW_PITCH - 1
        bne .sky
        lda (ballPointer),y

        ; Two dark lines lie above each row. The first looks the row up.
        ONE_PAGE
.row    sta WSYNC
        sta GRP0                ; 3
        lda frameColour         ; 6
        sta COLUPF              ; 9
        lda #FRAME_BIT          ; 11
        sta PF0                 ; 14
        lda #0                  ; 16
        sta PF1                 ; 19
        sta PF2                 ; 22
        dey                     ; 24
        dec row                 ; 29
        bpl .lookUp             ; 32
        jmp DrawLowerField
.lookUp ldx row                 ; 35
        lda wall0R,x            ; 39
        and #$0F                ; 41
        sta uncracked           ; 44
        ora palette             ; 47
        tax                     ; 49
        lda Palettes,x          ; 53
        sta hue                 ; 56
        ldx row                 ; 59
        lda wall0L,x            ; 63
        and #$0F                ; 65
        tax                     ; 67
        lda (ballPointer),y     ; 72

        ; The second places its yellow ball.
        sta WSYNC
        sta GRP0                ; 3
        lda YellowPlaces,x      ; 7
        sta HMP1                ; 10
        and #$0F                ; 12
        tax                     ; 14
        beq .none               ; 16
        lda #%1111              ; 18
.none   sta yellowBits          ; 21
.place  dex
        bpl .place              ; 30 to 60
        END_PAGE
        sta RESP1               ; 33 to 63
        dey                     ; 65
        ldx row                 ; 68
        lda (ballPointer),y     ; 73

        ; The row is seven lines, brightest in the middle. Every other one
        ; shows only uncracked bricks. GRP1 is held back until the next line.
        sta WSYNC
        BRICK_LINE $2
        lda yellowBits          ; 58
        and #%0110              ; 60
        sta GRP1                ; 63
        ldx uncracked           ; 66
        lda (ballPointer),y     ; 71
        sta HMOVE               ; 74  exactly, so that it leaves the frame whole
        nop                     ; 76
        BRICK_LINE $8
        lda yellowBits          ; 58
        sta GRP1                ; 61
        ldx row                 ; 64
        lda (ballPointer),y     ; 69
        sta WSYNC
        BRICK_LINE $A
        lda (sparkPointer),y    ; 60
        sta ENABL               ; 63
        ldx uncracked           ; 66
        lda (ballPointer),y     ; 71
        sta WSYNC
        BRICK_LINE $C
        lda (shotPointer),y     ; 60
        sta ENAM1               ; 63
        ldx row                 ; 66
        lda (ballPointer),y     ; 71
        sta WSYNC
        BRICK_LINE $8
        lda yellowBits          ; 58
        and #%0110              ; 60
        sta GRP1                ; 63
        ldx uncracked           ; 66
        lda (ballPointer),y     ; 71
        sta WSYNC
        BRICK_LINE $6
        lda #0                  ; 57
        sta GRP1                ; 60
        sta ENABL               ; 63
        ldx row                 ; 66
        lda (ballPointer),y     ; 71
        sta WSYNC
        BRICK_LINE $2
        lda (shotPointer),y     ; 60
        sta ENAM1               ; 63
        lda (ballPointer),y     ; 68
        jmp .row                ; 71

; From the line below the wall to the floor. Y is the upper zone's line.
DrawLowerField SUBROUTINE
        ldx state
        cpx #OVER
        bcc .paddle
        ldy MessageDrops - OVER,x
.drop   sta WSYNC
        dey
        bne .drop
        ldy Messages - OVER,x
        jsr DrawPicture
        jsr DressSprites
        ldy #2

.paddle lda #$17                ; a player of four times the width
        sta NUSIZ1
        sec
        sta WSYNC
        lda (ballPointer),y     ; 5
        sta GRP0                ; 8
        dey                     ; 10
        ldx.w paddleX           ; 14
        inx                     ; 16
        txa                     ; 18
        ONE_PAGE
.divide sbc #15
        bcs .divide             ; 22 to 67
        END_PAGE
        sta RESP1               ; 25 to 70
        tax                     ; 72

        sta WSYNC
        lda (ballPointer),y     ; 5
        sta GRP0                ; 8
        lda (shotPointer),y     ; 13
        sta ENAM1               ; 16
        dey                     ; 18
        txa                     ; 20
        eor #7                  ; 22
        asl                     ; 24
        asl                     ; 26
        asl                     ; 28
        asl                     ; 30
        sta HMP1                ; 33
        lda #KNOB_LINES         ; 35
        sta knob                ; 38
        DELAY_X 4               ; 59
        stx VBLANK              ; 62  the capacitor starts to charge
        lda (ballPointer),y     ; 67
        ldx #UPPER_LINES + LOWER_Y ; 69
        nop                     ; 71
        sta HMOVE               ; 74  exactly

        sta GRP0                ; 1
        lda ballY               ; 4
        jsr PointIntoStrip      ; 30
        sta ballPointer         ; 33
        ldx state               ; 36
        ldy LowerLines,x        ; 41
        lda (ballPointer),y     ; 46
        sta WSYNC
        sta GRP0
        lda shotY
        ldx #UPPER_LINES + LOWER_Y
        jsr PointIntoStrip
        sta shotPointer
        ldx #YELLOW
        dey

.line   lda (ballPointer),y     ; 69 at most
        sta WSYNC
        sta GRP0                ; 3
        stx COLUP1              ; 6
        lda Floor,y             ; 10
        sta COLUBK              ; 13
        lda (shotPointer),y     ; 18
        sta ENAM1               ; 21
        POLL_KNOB               ; 31
        lda #0                  ; 33
        cpy #REST_Y - LOWER_Y + 1 ; 35
        bcs .next               ; 37
        cpy #PADDLE_Y - LOWER_Y + 1 ; 39
        bcc .next               ; 41
        ldx paddleSize          ; 44
        lda PaddleBits,x        ; 48
        ldx PaddleColours - [PADDLE_Y - LOWER_Y + 1],y ; 52
.next   sta GRP1                ; 55  for the next line
        dey                     ; 57
        bpl .line               ; 60
        jmp DrawStatus

; The first line of the lower zone in each state. A message shortens it.
LowerLines
        ds OVER, LOWER_LINES - 1
        .byte LOWER_LINES - 1 - 26 - 10
        .byte LOWER_LINES - 1 - 31 - 4 - 10
MessageDrops
        .byte 26, 4
Messages
        .byte GAME_OVER, PRESS_FIRE

; The spark shrinks to its middle: its CTRLPF and its place, by age.
SparkShapes
        .byte $31,$31,$31,$21,$21,$11,$11,$01
SparkOffsets
        .byte 1,1,1,3,3,4,4,5

; Gives the players the shapes and colours of the field, in 38 cycles.
DressSprites SUBROUTINE
        lda #$10                ; one copy, and a shot two pixels wide
        sta NUSIZ0
        sta NUSIZ1
        lda #1
        sta VDELP1
        lda #WHITE
        sta COLUP0
        lda #YELLOW
        sta COLUP1
        rts

; Turns the y in A into the low byte of a pointer into Strip, in 30 cycles at
; most. X is UPPER_LINES plus the y of the zone's line 0.
PointIntoStrip SUBROUTINE
        sta hue
        txa
        sec
        sbc hue
        cmp #UPPER_LINES + BALL_HEIGHT
        bcc .inZone
        lda #-1                 ; with the carry, 0
.inZone adc #<Strip
        rts

; Puts object X at pixel A, or one to the left for a missile or the ball.
; Takes the next two lines.
PlaceObject SUBROUTINE
        sec
        sta HMCLR
        sta WSYNC
        ONE_PAGE
.divide sbc #15
        bcs .divide             ; 4 to 54
        END_PAGE
        eor #7                  ; 6
        asl                     ; 8
        asl                     ; 10
        asl                     ; 12
        asl                     ; 14
        sta.wx HMP0,x           ; 19
        sta RESP0,x             ; 23 to 73
        sta WSYNC
        sta HMOVE
        rts
