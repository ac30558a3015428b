; The kernel from the wall to the floor: a message, the paddle, and the knob.
; The figures in comments are the cycle on which each instruction ends.

OVER_DROP       = 26            ; blank lines above each message
TITLE_DROP      = 4
MESSAGE_LINES   = 7 + 3         ; a picture takes three lines more than it has
LOGO_LINES      = 28 + 3

; Y is the upper zone's line.
DrawFloor SUBROUTINE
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
        ldy #2                  ; as it is without a message

.paddle lda #$17                ; player 1 at four times the width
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

        ; The last line of the upper zone and the first of the lower turn the
        ; pointers to the lower.
        sta GRP0                ; 1
        lda ballY               ; 4
        jsr PointIntoStrip      ; 34
        sta ballPointer         ; 37
        ldx state               ; 40
        ldy LowerLines,x        ; 45
        lda (ballPointer),y     ; 50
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
        .byte LOWER_LINES - 1 - OVER_DROP - MESSAGE_LINES
        .byte LOWER_LINES - 1 - TITLE_DROP - MESSAGE_LINES - LOGO_LINES
MessageDrops
        .byte OVER_DROP, TITLE_DROP
Messages
        .byte GAME_OVER, PRESS_FIRE
