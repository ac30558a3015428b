; The kernel from the score to the wall: it places the objects, and draws the
; ceiling and the sky. It runs on into wall.asm.
; The figures in comments are the cycle on which each instruction ends.
;
; Player 0 is the ball, and missile 0, which wraps round the screen, is the
; wall on both sides. Player 1 is each row's yellow ball and then the
; paddle, missile 1 is the shot, and the TIA's ball is a dying brick's spark.

DrawSky SUBROUTINE
        ; Six black lines place the objects.
        lda ballX
        sec
        sbc #8 - BALL_WIDTH     ; the ball is the right half of its player
        bcs .ball
        adc #160
.ball   ldx #0
        jsr PlaceObject
        lda level
        ldy state
        cpy #TITLE
        bne .palette
        lda timer               ; the title tries each palette in turn
        rol
        rol
        rol
.palette
        and #3
        asl
        asl
        sta palette
        asl
        adc palette             ; times PALETTE_BYTES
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

        ; The frame runs through a palette when the wall is cleared, and is red when the ball is lost.
        ldy state
        lda timer
        lsr
        lsr
        and #ROWS - 1
        tax
        lda Palettes,x
        cpy #CLEARED
        beq .frame
        lda noteTime + 1
        ora #RED | $2
        cpy #LOST
        beq .frame
        IF PLUS
        ldx player
        lda PlayerColours,x
        ELSE
        lda #ICE
        ENDIF
.frame  sta frameColour         ; 54 at most
        and #$F4
        ldx #$FF

        ; The ceiling is two lines of glow above two of the frame.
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
        sta WSYNC
        lda #>Strip
        sta ballPointer + 1
        sta shotPointer + 1
        sta sparkPointer + 1
        IF PLUS
        lda #TALLEST_ZONE + UPPER_Y
        sec
        sbc drop
        tax
        ELSE
        ldx #TALLEST_ZONE + UPPER_Y
        ENDIF
        lda sparkY
        jsr PointIntoStrip
        sta sparkPointer
        lda frameColour
        sta WSYNC
        sta COLUPF
        lda ballY
        jsr PointIntoStrip
        sta ballPointer
        sta WSYNC
        lda shotY
        jsr PointIntoStrip
        sta shotPointer
        lda state
        cmp #OVER
        lda #0
        sbc #0                  ; the side walls are lit while a game is on
        sta ENAM0
        IF PLUS
        lda #UPPER_LINES - 1
        ADD_DROP
        tay
        ELSE
        ldy #UPPER_LINES - 1
        ENDIF

.sky    lda (ballPointer),y
        sta WSYNC
        sta GRP0                ; 3
        lda #0                  ; 5
        sta PF0                 ; 8
        sta PF1                 ; 11
        sta PF2                 ; 14
        lda (shotPointer),y     ; 19
        sta ENAM1               ; 22
        lda state
        cmp #TITLE
        bcc .lower
        IF PLUS
        jmp DrawScreen
        ELSE
        jmp DrawTitle
        ENDIF
.lower  dey
        cpy #WALL_Y - UPPER_Y + ROWS * ROW_PITCH - 1
        bne .sky
        ldx #ROWS
