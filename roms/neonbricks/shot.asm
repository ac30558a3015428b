; The shot. One flies at a time; the next waits in sight, in the paddle's middle.

SHOT_SPEED      = 5             ; less than a brick's height
LOADED_Y        = REST_Y - 3

MoveShot SUBROUTINE
        lda shotY
        cmp #LOADED_Y + 1
        bcs .fly
        lda shots
        beq .end
        jsr PaddleMiddle
        sta shotX               ; which draws it a pixel to the left
        ldy #LOADED_Y
        sty shotY
        bit pressed
        bpl .done
        ora #1                  ; keep both its pixels under one brick
        sta shotX
        sed
        sec
        lda shots
        sbc #1
        sta shots
        cld
        ldx #SHOT_SOUND
        jsr StartEffect

.fly    lda shotY
        clc
        adc #SHOT_SPEED + BALL_HEIGHT - 1
        cmp #CEILING_Y
        bcs .end
        ldy shotX
        jsr FindBrick
        beq .rise
        lda struck
        bne .done
        sta shotY               ; HIDDEN_Y
        jmp HitBrick
.rise   lda shotY
        clc
        adc #SHOT_SPEED
        bne .set
.end    lda #HIDDEN_Y
.set    sta shotY
.done   rts
