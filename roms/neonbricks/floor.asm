; The kernel from the wall to the floor: a message, the paddle, and the knob.
; The figures in comments are the cycle on which each instruction ends.

OVER_DROP       = 26            ; blank lines above each message
TITLE_DROP      = 8 - 5 * PLUS
TITLE_EXCESS    = 30 * PLUS     ; lines that the title takes from the lower zone
MESSAGE_LINES   = 7 + 3         ; a picture takes three lines more than it has

; Y is the upper zone's line.
DrawFloor SUBROUTINE
        IF PLUS
        CHOOSE_CHARGE_LINE
        ENDIF
        ldx state
        cpx #OVER
        bcc .paddle
        IF PLUS
        cpx #TABLE
        bcs .dress
        ENDIF
        ldy MessageDrops - OVER,x
.drop   sta WSYNC
        dey
        bne .drop
        ldy Messages - OVER,x
        jsr DrawPicture
.dress  jsr DressSprites
        ldy #2                  ; as it is without a message

.paddle
        IF PLUS
        lda shotSize
        ora #7
        ELSE
        lda #$17                ; player 1 at four times the width
        ENDIF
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
        IF PLUS
        bit knob                ; 62
        ELSE
        stx VBLANK              ; 62  the capacitor starts to charge
        ENDIF
        lda (ballPointer),y     ; 67
        ldx #TALLEST_ZONE + LOWER_Y ; 69
        nop                     ; 71
        sta HMOVE               ; 74  exactly

        ; The last line of the upper zone and the first of the lower turn the
        ; pointers to the lower.
        sta GRP0                ; 1
        lda ballY               ; 4
        jsr PointIntoStrip      ; 34
        sta ballPointer         ; 37
        ldx state               ; 40
        IF PLUS
        lda LowerLines,x        ; 45
        sec                     ; 47
        sbc drop                ; 50
        tay                     ; 52
        ELSE
        ldy LowerLines,x        ; 45
        ENDIF
        lda (ballPointer),y     ; 57 at most
        sta WSYNC
        sta GRP0
        lda shotY
        ldx #TALLEST_ZONE + LOWER_Y
        jsr PointIntoStrip
        sta shotPointer
        IF PLUS
        lda floorLow
        sta floorPointer
        lda #>Floor
        sta floorPointer + 1
        ENDIF
        ldx #YELLOW
        dey

.line   lda (ballPointer),y     ; 72 at most
        sta WSYNC
        sta GRP0                ; 3
        stx COLUP1              ; 6
        IF PLUS
        lda (floorPointer),y    ; 11, and so one more below
        ELSE
        lda Floor,y             ; 10
        ENDIF
        sta COLUBK              ; 13
        lda (shotPointer),y     ; 18
        sta ENAM1               ; 21
        IF PLUS
        cpy chargeLine          ; and five more
        bcs .early
        ENDIF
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

        IF PLUS
.early  bne .dark               ; 30
        lda #KNOB_LINES         ; 32
        sta knob                ; 35
        lda #0                  ; 37
        sta VBLANK              ; 40  the capacitor starts to charge
.dark   lda #0                  ; 42
        beq .next               ; 45
        ENDIF

; The first line of the lower zone in each state. A message shortens it.
LowerLines
        ds OVER, LOWER_LINES - 1
        .byte LOWER_LINES - 1 - OVER_DROP - MESSAGE_LINES
        .byte LOWER_LINES - 1 - TITLE_DROP - MESSAGE_LINES - TITLE_EXCESS
        IF PLUS
        ds 2, LOWER_LINES - 1
        ENDIF
MessageDrops
        .byte OVER_DROP, TITLE_DROP
Messages
        .byte GAME_OVER, PRESS_FIRE
