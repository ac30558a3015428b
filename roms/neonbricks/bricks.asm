; Finding, cracking and breaking bricks.

; Where each slot is in a row: the offset of its byte, and its bits. The first
; and last slots lie beside the wall, and hold no brick.
SlotBytes
        .byte 0, 0
        ds 4, wall1L - wall
        ds 4, wall2L - wall
        ds 4, wall2R - wall
        ds 4, wall1R - wall
        .byte wall0R - wall, 0
SlotBits
        .byte $00, $C0, $C0,$30,$0C,$03, $03,$0C,$30,$C0
        .byte $C0,$30,$0C,$03, $03,$0C,$30,$C0, $C0, $00

; FindBrick for slot Y of brickRow.
FindBrickInRow SUBROUTINE
        tya
        asl
        asl
        asl
        tay
        lda brickRow
        asl
        asl
        asl
        adc brickRow            ; times ROW_PITCH
        adc #WALL_Y
        IF PLUS
        sec
        sbc drop
        ENDIF
        bne FindBrick

; FindBrick for the corner of the ball that cornerBack names.
FindBrickAtCorner SUBROUTINE
        lda cornerBack
        eor #$FF
        and #BALL_WIDTH - 1
        clc
        adc ballX
        tay
        lda cornerBack + 1
        eor #$FF
        and #BALL_HEIGHT - 1
        adc ballY

; Looks for a brick at x = Y, y = A. If there is one, returns with Z clear, its
; slot in Y, and cell and brickRow set.
FindBrick SUBROUTINE
        sta cell + 1
        ADD_DROP
        sec
        sbc #WALL_Y
        cmp #ROWS * ROW_PITCH
        bcs .none
        ldx #0                  ; divide by halves: this runs five times a frame
        cmp #4 * ROW_PITCH
        bcc .four
        sbc #4 * ROW_PITCH
        ldx #4
.four   cmp #2 * ROW_PITCH
        bcc .two
        sbc #2 * ROW_PITCH
        inx
        inx
.two    cmp #ROW_PITCH
        bcc .one
        sbc #ROW_PITCH
        inx
.one    cmp #BRICK_HEIGHT
        bcs .none
        eor #$FF
        sec
        adc cell + 1
        sta cell + 1
        stx brickRow
        tya
        and #-BRICK_WIDTH
        sta cell
        lsr
        lsr
        lsr
        tay
        txa

; Returns the bits of slot Y in entry A of the wall, with their flags, and the offset of their byte in X.
BrickBits
        clc
        adc SlotBytes,y
        tax
        lda wall,x
        and SlotBits,y
        rts
.none   lda #0
        rts

; Cracks or breaks the brick that FindBrick found.
HitBrick SUBROUTINE
        inc struck
        lda timer               ; Drift counts from the last hit, and RollYellow needs the low bits
        and #ROWS - 1
        sta timer
        ldx brickRow
        lda wall0R,x
        and #$0F
        cmp #ROWS
        bcc .break
        jsr BrickBits
        beq .break
        eor wall,x
        sta wall,x
        ldx #CRACK_SOUND
        jmp StartEffect

.break  lda brickRow
        jsr BrickBits
        eor wall,x
        sta wall,x
        dec bricksLeft
        lda cell
        sta sparkX
        lda cell + 1
        sta sparkY

        ldx brickRow
        lda wall0L,x
        and #$0F
        beq .note               ; the row has no yellow ball
        sta temp
        dey
        cpy temp
        bne .note
        ldx #shots
        jsr CountUpTo99
        jsr CountUpTo99
        ldx #YELLOW_TUNE
        jsr StartTune

.note   lda brickRow
        tay
        asl
        adc #ROW_SOUNDS
        tax
        jsr StartEffect
        IF PLUS
        jmp ScoreOrOwe
        ELSE
        jmp ScoreBrick
        ENDIF

; A broken brick leaves a spark, which shrinks away in eight frames.
AgeSpark SUBROUTINE
        lda sparkX
        and #7
        cmp #7
        beq .out
        inc sparkX
        rts
.out    lda #HIDDEN_Y
        sta sparkY
        rts
