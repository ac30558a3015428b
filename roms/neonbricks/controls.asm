; The controller and the paddle.

LARGEST_PADDLE  = 4             ; 28 pixels
ACCELERATION    = 6             ; of the joystick, in 16ths of a pixel
TOP_SPEED       = 11 * ACCELERATION

; Sets pressed, and returns it. A paddle controller has its button where a
; joystick has "right".
ReadButtons SUBROUTINE
        lda INPT4
        ldx charges
        beq .button
        lda SWCHA
.button and #$80
        sta pressed
        lda SWCHB
        and #RESET_SWITCH | SELECT_SWITCH
        ora pressed
        eor #$80 | RESET_SWITCH | SELECT_SWITCH
        tax
        eor held
        stx held
        and held
        sta pressed
        rts

; The paddle loses 4 pixels at each of these levels, and 4 for difficulty A.
NarrowingLevels
        .byte $04, $12, $28

MovePaddle SUBROUTINE
        ldy #LARGEST_PADDLE
        bit SWCHB
        bvc .easy
        dey
.easy   ldx #2
        lda level
.narrow cmp NarrowingLevels,x
        bcc .next
        dey
.next   dex
        bpl .narrow
        sty paddleSize
        IF PLUS
        lda demoTime
        beq .player
        jmp FollowBall
.player
        ENDIF

        lda charges
        beq Steer

        ; If the capacitor was not drained before, the knob is past the left end.
        lsr
        lsr
        lda #0
        bcc .target
        lda knob                ; to the x of the paddle's middle
        lsr
        lsr
        IF PLUS
        lsr                     ; at 1.875 pixels a line
        eor #$FF
        sec
        adc knob
        ENDIF                   ; or else at 1.25
        clc
        adc knob
        adc #6
        sec
        sbc HalfWidths,y
        bcs .target
        lda #0
        ; Going half the way each frame hides a worn knob's jitter.
.target
ApproachPlace                   ; A, with paddleSize in Y
        clc
        adc paddleX
        ror
        ror paddleFraction
        jmp KeepPaddleInside

; The joystick speeds the paddle up evenly, and it soon stops when let go.
Steer   SUBROUTINE
        lda paddleSpeed
        bit SWCHA
        bpl .right
        bvc .left
.brake  cmp #$80
        ror                     ; halving ends at 0 or -1
        cmp #-1
        bne .move
.stop   lda #0
        beq .move
.right  tax
        bmi .stop
        cmp #TOP_SPEED
        bcs .move
        adc #ACCELERATION
        bne .move
.left   tax
        beq .faster
        bpl .stop
        cmp #-TOP_SPEED + 1
        bcc .move
.faster sec
        sbc #ACCELERATION
.move   sta paddleSpeed

        lsr                     ; to whole pixels, which keep their sign
        lsr
        lsr
        lsr
        eor #8
        sec
        sbc #8
        tax
        lda paddleSpeed         ; and their fraction
        asl
        asl
        asl
        asl
        clc
        adc paddleFraction
        sta paddleFraction
        txa
        adc paddleX

; Sets paddleX from A, which is at most 5 past either end. Y is paddleSize.
KeepPaddleInside SUBROUTINE
        cmp #200
        bcs .left
        cmp #LEFT_X
        bcc .left
        cmp RightmostPaddles,y
        bcc .set
        lda RightmostPaddles,y
        bcs .set
.left   lda #LEFT_X
.set    sta paddleX
        rts

; Returns the x of the first pixel of the paddle's right half.
PaddleMiddle SUBROUTINE
        ldy paddleSize
        lda HalfWidths,y
        clc
        adc paddleX
        rts

HalfWidths
        .byte 6, 8, 10, 12, 14
RightmostPaddles
        .byte RIGHT_X - 12, RIGHT_X - 16, RIGHT_X - 20, RIGHT_X - 24, RIGHT_X - 28
