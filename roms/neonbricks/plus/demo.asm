; The demonstration: the cartridge plays each game in turn, for half a minute or until it loses a ball.

DEMO_FRAMES     = 7 * 256

StartDemo SUBROUTINE
        ldx game
        inx
        cpx #GAMES
        bcc .game
        ldx #CLASSIC
.game   stx game
        lda #>DEMO_FRAMES
        sta demoTime + WRITE
        lda #$FF
        sta demoTime + 1 + WRITE
        lda #0
        sta twoPlayers + WRITE
        jmp StartGame

; Takes the place of the player's buttons, which are in A. RESET starts a game, and the others end the demonstration.
RunDemo SUBROUTINE
        lsr
        bcs .caption
        bne .end
        lda state
        cmp #LOST
        beq .end
        ldx demoTime + 1
        bne .count
        ldy demoTime
        dey
        beq .end
        sty demoTime + WRITE
.count  dex
        stx demoTime + 1 + WRITE
        txa
        and #31
        bne .caption
        lda #$80                ; fire
        sta pressed
.caption
        ldy #0
        bit demoTime + 1
        bvc .show
        ldy #DEMO
.show   jmp ShowCaption
.end    jmp BackToTitle

; Keeps the paddle under the ball, with a section that changes as the bricks go. Y is paddleSize.
FollowBall SUBROUTINE
        lda state
        cmp #PLAY
        bne .done
        lda bricksLeft
        and #7
        asl
        adc ballX
        sec
        sbc HalfWidths,y
        bcc .left
        sbc #7 - BALL_WIDTH / 2
        bcs .move
.left   lda #0
.move   jmp ApproachPlace
.done   rts
