; The kernels of text: the score, pictures 48 pixels wide, and the status.
; The figures in comments are the cycle on which each instruction ends.

; Draws the score, or a word in its place, in ten lines and the start of one more.
DrawScore SUBROUTINE
        ldy #PAUSED
        lda SWCHB
        and #COLOUR_SWITCH
        beq DrawPicture
        IF PLUS
        ldy caption
        bne DrawPicture
        ENDIF
        lda #LEFT_3
        ldx #6
        ldy #5
        jsr PlacePair           ; at pixel 60
        lda #3                  ; three close copies, and two
        sta NUSIZ0
        lda #1
        sta NUSIZ1
        ldy #DIGIT_HEIGHT - 1
.line   lda (digitPointers + 0),y ; 66
        sta textByte            ; 69
        sta WSYNC
        lda ScoreColours,y      ; 4
        sta COLUP0              ; 7
        sta COLUP1              ; 10
        lda (digitPointers + 8),y ; 15
        sta GRP0                ; 18
        lda (digitPointers + 6),y ; 23
        sta GRP1                ; 26
        lda (digitPointers + 2),y ; 31
        tax                     ; 33
        lda (digitPointers + 4),y ; 38
        sty textLine            ; 41
        ldy textByte            ; 44
        sta GRP0                ; 47  45 to 47
        stx GRP1                ; 50  48 to 50
        sty GRP0                ; 53  51 to 53
        ldy textLine            ; 56
        dey                     ; 58
        bpl .line               ; 61
        bmi EndText

; Draws the picture whose first line is Y, after two blank lines, and returns
; early in the line after it.
DrawPicture SUBROUTINE
        sty textLine
        PREPARE_FOR_PICTURE
        ldy textLine
        bpl .enter
        ONE_PAGE
.line   sta WSYNC
        sta COLUP0              ; 3
        sta COLUP1              ; 6
        lda Picture0,y          ; 10
        sta GRP0                ; 13
        lda Picture1,y          ; 17
        sta GRP1                ; 20
        lda Picture2,y          ; 24
        sta GRP0                ; 27
        ldx Picture4,y          ; 31
        lda Picture3,y          ; 35
        sty textLine            ; 38
        ldy textByte            ; 41
        sta GRP1                ; 44  44 or 45, and the rest straight after
        stx GRP0                ; 47
        sty GRP1                ; 50
        sta GRP0                ; 53
        ldy textLine            ; 56
        iny                     ; 58
.enter  lda Picture5,y          ; 62
        sta textByte            ; 65
        lda PictureColours,y    ; 70 at most
        bne .line               ; 73
        END_PAGE
EndText lda #0
        sta GRP0
        sta GRP1
        sta GRP0
        sta VDELP0
        rts

; Draws balls, level and shots in 20 lines, and ends the picture.
DrawStatus SUBROUTINE
        sta WSYNC
        lda #0
        sta GRP0
        sta ENAM0
        sta COLUBK
        POLL_KNOB
        lda #LEFT_8
        ldx #5
        ldy #6
        jsr PlacePair           ; at pixel 40
        sty VDELP1
        lda #6                  ; three copies, 32 pixels apart
        sta NUSIZ0
        sta NUSIZ1
        lda #AZURE | $8
        sta COLUP0
        sta COLUP1
        POLL_KNOB
        ldy #shots
        jsr PointAtDigits
        ldy #LABEL_HEIGHT - 1
.label  sta WSYNC
        DELAY_X 2               ; 11
        lda Labels,y            ; 15
        sta GRP0                ; 18
        lda Labels + LABEL_HEIGHT,y ; 22
        sta GRP1                ; 25
        ldx Labels + 5 * LABEL_HEIGHT,y ; 29
        bit textLine            ; 32
        lda Labels + 2 * LABEL_HEIGHT,y ; 36
        sta GRP0                ; 39  39 to 46
        lda Labels + 3 * LABEL_HEIGHT,y ; 43
        sta GRP1                ; 46  41 to 49
        lda Labels + 4 * LABEL_HEIGHT,y ; 50
        sta GRP0                ; 53  49 to 57
        stx GRP1                ; 56  52 to 59
        POLL_KNOB               ; 66
        dey                     ; 68
        bpl .label              ; 71
        sta WSYNC
        jsr EndText
        POLL_KNOB

        ldy #DIGIT_HEIGHT - 1
        ONE_PAGE
.digit  sta WSYNC
        lda StatusColours,y     ; 4
        sta COLUP0              ; 7
        sta COLUP1              ; 10
        lda (digitPointers + 10),y ; 15
        sta GRP0                ; 18
        lda (digitPointers + 8),y ; 23
        sta GRP1                ; 26
        lax (digitPointers + 4),y ; 31
        lda (digitPointers + 6),y ; 36
        sta GRP0                ; 39  39 to 46
        stx GRP1                ; 42  41 to 49
        lax (digitPointers + 0),y ; 47
        lda (digitPointers + 2),y ; 52
        sta GRP0                ; 55  49 to 57
        stx GRP1                ; 58  52 to 59
        POLL_KNOB               ; 68
        dey                     ; 70
        bpl .digit              ; 73
        END_PAGE
        sta WSYNC
        jsr EndText
        jmp Frame

; Points digitPointers at the six digits of the three BCD bytes that end at
; address Y, lowest digit first. Takes three lines, to cycle 70 of the last.
PointAtDigits SUBROUTINE
        ldx #-12
.pair   sta WSYNC
        lda 0,y                 ; 4
        and #$0F                ; 6
        asl                     ; 8
        asl                     ; 10
        asl                     ; 12
        adc #<Digits            ; 14
        sta digitPointers + 12,x ; 18
        lda 0,y                 ; 22
        and #$F0                ; 24
        lsr                     ; 26
        adc #<Digits            ; 28
        sta digitPointers + 14,x ; 32
        lda #>Digits            ; 34
        sta digitPointers + 13,x ; 38
        sta digitPointers + 15,x ; 42
        cpy #score              ; 44  only the status is in the knob's lines
        bcs .next               ; 46
        POLL_KNOB               ; 56
.next   dey                     ; 58
        txa                     ; 60
        sbx #-4                 ; 62
        bne .pair               ; 64
        rts                     ; 70

; Puts the players side by side in the next line, without HMOVE's black bar.
; X is 5 or 6, for pixel 48 or 63, and A moves them left from there; X + Y is 11.
; Returns at cycle 4 of the line after, with X and Y at 0.
PlacePair SUBROUTINE
        sta WSYNC
        sta HMP0                ; 3
        clc                     ; 5
        adc #$10                ; 7
        sta HMP1                ; 10
        ONE_PAGE
.before dex
        bne .before             ; 34 or 39
        sta RESP0               ; 37 or 42
        sta RESP1               ; 40 or 45
.after  dey
        bne .after              ; 69
        END_PAGE
        nop                     ; 71
        sta HMOVE               ; 74
        rts

; Lets X lines go by, timing the knob.
PollLines SUBROUTINE
        POLL_KNOB
        sta WSYNC
        dex
        bne PollLines
        rts
