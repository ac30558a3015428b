; The kernel from the score to the wall: it places the objects, and draws the
; ceiling and the sky. It runs on into wall.asm.
; The figures in comments are the cycle on which each instruction ends.
;
; Player 0 is the ball, and missile 0, which wraps round the screen, is the
; white edge of both sides. Player 1 is each row's yellow ball and then the
; paddle, missile 1 is the shot, and the TIA's ball is a dying brick's spark.

LOGO_LINE = UPPER_LINES - 4

DrawSky SUBROUTINE
        ; Six black lines place the objects.
        lda ballX
        sec
        sbc #8 - BALL_WIDTH     ; the ball is the right half of its player
        ldx #0
        jsr PlaceObject
        lda level
        ldy state
        cpy #TITLE
        bne .palette
        lda timer               ; the title tries each palette in turn
        asl
        rol
        rol
        clc
        adc level
.palette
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

        ; The frame runs through the hues when the wall is cleared, is red when
        ; the ball is lost, and otherwise lights up with each sound of the ball.
        ldy state
        lda timer
        asl
        asl
        and #$F0
        ora #$06
        cpy #CLEARED
        beq .frame
        lda noteTime + 1
        lsr
        ora #RED
        cpy #LOST
        beq .frame
        ldx palette
        lda noteTime
        lsr
        lsr
        adc Palettes + FRAME_COLOUR,x
.frame  sta frameColour         ; 68 at most
        ldx #$FF

        ; The ceiling is a tube of four lines.
        sta WSYNC
        sta COLUPF
        stx PF0
        stx PF1
        stx PF2
        lda #STILL
        sta HMP0
        sta HMM0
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
        lda state
        cmp #OVER
        lda #0
        sbc #0                  ; the edges are lit while a game is on
        sta ENAM0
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
