; Captive: two yellow balls pace in cells of the wall. One that finds a hole in its cell's floor or roof breaks out,
; and is then a second ball in play. The kernel has one object for that, so the other captive waits its turn.

LOWER_CELL      = 2             ; the rows of the cells
UPPER_CELL      = ROWS - 1 - LOWER_CELL
CELL_SLOT       = 7             ; the first of a cell's slots
CELL_X          = CELL_SLOT * BRICK_WIDTH
PACE            = 6 * BRICK_WIDTH - BALL_WIDTH  ; how far a captive can move
ESCAPE_STEP_X   = 24
ESCAPE_STEP_Y   = 104

; The upper left quadrant, row by row from the top: 0 is left to the shift register, 1 is a brick and 2 a gap.
CellPlan
        .byte 0, 0, 0, 0, 0, 0, 0, 0, 0
        .byte 0, 0, 0, 0, 0, 1, 1, 1, 1
        .byte 0, 0, 0, 0, 0, 1, 2, 2, 2
        .byte 0, 0, 0, 0, 0, 1, 1, 1, 1

; By captive: its row, and its mark in the low bits of wall0L. Those name slots of the cell, which hold no brick.
CaptiveRows  .byte LOWER_CELL, UPPER_CELL
CaptiveMarks .byte CELL_SLOT, CELL_SLOT + 1

; What YellowPlaces needs for each place in a cell.
CaptivePlaces
PIXEL   SET CELL_X
        REPEAT PACE + 1
        YELLOW_PLACE PIXEL
PIXEL   SET PIXEL + 1
        REPEND

; Given in the carry whether place X of the quadrant has a brick, returns in it whether it has one in this game.
PlanCells SUBROUTINE
        lda game
        eor #CAPTIVE
        bne .done
        lda CellPlan,x
        beq .done
        lsr
.done   rts

; Gives row A its captive, if it has a cell.
PlaceCaptive SUBROUTINE
        ldy #1
.find   cmp CaptiveRows,y
        beq .place
        dey
        bpl .find
        jmp RulesDone
.place  tax
        lda wall0L,x
        ora CaptiveMarks,y
        sta wall0L,x
        jmp RulesDone

; Returns how far captive X is from the left end of its cell. The two are mirror images. Keeps X.
CaptiveOffset SUBROUTINE
        lda clock
        cmp #PACE
        bcc .side
        lda #2 * PACE
        sbc clock
.side   cpx #0
        beq .done
        eor #$FF
        adc #PACE               ; the carry is set
.done   rts

; The captives pace in every state of a game.
PaceCaptives SUBROUTINE
        ldx clock
        inx
        cpx #2 * PACE
        bcc .count
        ldx #0
.count  stx clock
        ldx #1
.captive
        jsr CaptiveOffset
        tay
        lda CaptivePlaces,y
        sta YellowPlaces + CELL_SLOT + WRITE,x
        dex
        bpl .captive
        rts

; Scores a brick of row Y. The overscan has no time for that, so in Captive PayPoint does it in the next frames.
ScoreOrOwe SUBROUTINE
        lda game
        cmp #CAPTIVE
        beq .owe
        jmp ScoreBrick
.owe    lda pointsOwed
        cpy #ROWS / 2
        adc #1
        sta pointsOwed + WRITE
        rts

PayPoint SUBROUTINE
        ldx pointsOwed
        beq .done
        dex
        stx pointsOwed + WRITE
        ldy #0                  ; a row whose bricks are worth 1
        jmp ScoreBrick
.done   rts

; A frame of play. It has no shots, as their missile draws the other ball.
PlayCaptive SUBROUTINE
        jsr FlyBall
        lda otherBallY
        bne .two
        lda struck
        bne .show
        jsr TryEscape
        jmp .show

        ; A lost ball costs nothing while there is another.
.two    cmp #LOST_Y
        bcc .drop
        lda ballY
        cmp #LOST_Y
        bcs .show
        ldx #BALL_BYTES - 1
.keep   lda otherBall,x
        sta ballX,x
        dex
        bpl .keep
.drop   lda #HIDDEN_Y
        sta otherBallY + WRITE
        ldx #DROPPED_SOUND
        jsr StartTune
.show   ldx otherBall
        inx                     ; a missile is drawn a pixel to the left
        stx shotX
        lda otherBallY
        sta shotY
        jmp PlayDrift

; In each four frames, each captive tries its floor and its roof.
TryEscape SUBROUTINE
        lda clock
        and #1
        tax
        ldy CaptiveRows,x
        lda wall0L,y
        and #$0F
        beq .done
        sty brickRow
        jsr CaptiveOffset
        clc
        adc #CELL_X
        sta otherBall + WRITE
        adc #BALL_WIDTH / 2
        lsr
        lsr
        lsr
        tay
        ldx #$FF                ; the step to the next row
        lda clock
        and #2
        beq .look
        ldx #1
.look   stx escapeWay
        txa
        clc
        adc brickRow
        jsr BrickBits
        beq .escape
.done   rts

.escape ldx brickRow
        lda wall0L,x
        and #$F0
        sta wall0L,x
        lda RowHeights,x
        sta otherBallY + WRITE
        lda #ESCAPE_STEP_X
        sta otherBall + ballStep - ballX + WRITE
        lda #ESCAPE_STEP_Y
        sta otherBall + ballStep + 1 - ballX + WRITE
        lda #0
        sta otherBall + ballBack - ballX + WRITE
        bit escapeWay
        bpl .way
        lda #$FF
.way    sta otherBall + ballBack + 1 - ballX + WRITE
        ldx #EXTRA_TUNE
        jmp StartTune

RowHeights
HEIGHT  SET WALL_Y
        REPEAT ROWS
        .byte HEIGHT
HEIGHT  SET HEIGHT + ROW_PITCH
        REPEND

        MAC SWAP_BALLS
PART    SET 0
        REPEAT BALL_BYTES
        lda otherBall + PART
        ldx ballX + PART
        sta ballX + PART
        stx otherBall + PART + WRITE
PART    SET PART + 1
        REPEND
        ENDM

; The other ball flies in the overscan, as the rules have no time for two. It borrows the first ball's place in RAM.
FlyOtherBall SUBROUTINE
        lda otherBallY
        beq .done
        lda SWCHB
        and #COLOUR_SWITCH
        bne .fly
.done   jmp FarEndOverscan
.fly    lda #0
        sta struck
        SWAP_BALLS
        jsr FlyBall
        SWAP_BALLS
        jmp FarEndOverscan
