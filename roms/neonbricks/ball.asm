; The ball's flight, and its bounces.

SECTIONS        = 8             ; of the paddle

; Speeds are in 64ths of a scanline a frame. The level, read as a binary byte,
; is added to the first.
BASE_SPEED      = 120
HARD_SPEED      = 24            ; more for difficulty A
RALLY_SPEED     = 2             ; more for each return
RALLY_LIMIT     = 32
TOP_LEVEL       = $48           ; the last that is faster than the one before

SMASH_Y         = WALL_Y - 16   ; a ball rises at twice its speed up to here, well short of the wall

; The share of the speed that goes to each axis, in 256ths, for 16, 31, 46 and
; 60 degrees from upright. A pixel is wider than a scanline is tall.
SharesX .byte 45, 85, 118, 142
SharesY .byte 245, 219, 177, 128

; By axis.
BallSizes   .byte BALL_WIDTH, BALL_HEIGHT
BrickSizes  .byte BRICK_WIDTH, BRICK_HEIGHT
BallLowest  .byte LEFT_X, 0
BallHighest .byte RIGHT_X - BALL_WIDTH, CEILING_Y - BALL_HEIGHT

; Moves the ball along axis X alone, so that whatever it meets is met on a
; known side. No step near the wall is as long as a brick, so none can pass through one.
MoveBall SUBROUTINE
        stx axis
        ldy #2                  ; shifts from 64ths to 256ths
        lda ballY
        ADD_DROP
        ora ballBack + 1
        cmp #SMASH_Y
        bcs .step
        iny
.step   lda #0
        sta temp
        lda ballStep,x
.shift  asl
        rol temp
        dey
        bne .shift
        eor ballBack,x
        ldy ballBack,x
        cpy #$80                ; with the EORs, the carry negates
        adc ballFraction,x
        sta ballFraction,x
        lda temp
        eor ballBack,x
        adc ballX,x
        sta ballX,x

        cmp BallLowest,x
        bcc .frame
        cmp BallHighest,x
        beq .bricks
        bcs .frame

        ; Try both corners of the leading side, the foremost first.
.bricks lda ballBack
        sta cornerBack
        lda ballBack + 1
        sta cornerBack + 1
        jsr FindBrickAtCorner
        bne .hit
        lda axis
        eor #1
        tax
        lda cornerBack,x
        eor #$FF
        sta cornerBack,x
        jsr FindBrickAtCorner
        bne .hit
        rts

.hit    ldx axis                ; rest the ball against the brick's side
        lda cell,x
        sec
        sbc BallSizes,x
        asl ballBack,x
        bcc .rest
        lda cell,x
        clc
        adc BrickSizes,x
        sec
.rest   sta ballX,x
        lda #0                  ; turn round: 0 if the carry is set, else $FF
        sbc #0
        sta ballBack,x
        jmp HitBrick

.frame  ldy BallLowest,x
        lda ballBack,x
        bmi .turn
        ldy BallHighest,x
.turn   sty ballX,x
        eor #$FF
        sta ballBack,x
        ldx #WALL_SOUND
        jmp StartEffect

; Moves the ball for a frame, in which it hits at most one brick.
FlyBall SUBROUTINE
        ldx #0
        jsr MoveBall
        ldx struck
        bne .done
        inx
        jsr MoveBall

        ; It bounces if it is falling on to the paddle, or on to the upper part of either end.
        bit ballBack + 1
        bpl .done
        lda ballY
        cmp #REST_Y + 1
        bcs .done
        cmp #PADDLE_Y
        bcc .done
        ldy paddleSize
        lda HalfWidths,y
        asl
        adc #BALL_WIDTH - 1
        sta temp                ; how many places of the ball touch the paddle
        lda ballX
        adc #BALL_WIDTH
        sbc paddleX             ; the carry is clear
        cmp temp
        bcc .touch
.done   rts

.touch  sec                     ; the section is (place + 1/2) * 8 / places
        rol
        asl
        asl
        ldy #-1
        sec
.divide iny
        sbc temp
        bcs .divide
        lda #REST_Y
        sta ballY
        lda rally
        cmp #RALLY_LIMIT
        bcs LeavePaddle
        adc #RALLY_SPEED
        sta rally

; Sends the ball up from section Y of the paddle.
LeavePaddle SUBROUTINE
        ldx #PADDLE_SOUND
        jsr StartEffect
        ldx #0
        stx ballBack + 1
        tya
        sec
        sbc #SECTIONS / 2
        bcs .side
        dex
        eor #$FF
.side   stx ballBack
        tay

; Sets the ball's steps for angle Y and the speed that it should now have.
SetAngle SUBROUTINE
        lda level
        cmp #TOP_LEVEL
        bcc .level
        lda #TOP_LEVEL - 1      ; the carry makes it up
.level  adc #BASE_SPEED
        adc rally
        bit SWCHB
        bvc .speed
        adc #HARD_SPEED
.speed  sta speed
        lda SharesX,y
        jsr ShareOfSpeed
        sta ballStep
        lda SharesY,y
        jsr ShareOfSpeed
        sta ballStep + 1
        rts

; Returns A * speed / 256.
ShareOfSpeed SUBROUTINE
        sta temp
        lda #0
        ldx #8
.bit    lsr temp
        bcc .shift
        clc
        adc speed
.shift  ror
        dex
        bne .bit
        rts
