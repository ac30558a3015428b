; The kernel of the title, which takes the place of the sky and the wall.
; The figures in comments are the cycle on which each instruction ends.

LETTER_LINES    = 7 - PLUS      ; to a row of the letters
TITLE_TOP       = 6             ; blank lines above the logo

DrawTitle SUBROUTINE
        SKIP_LINES TITLE_TOP
        ldy #LOGO
        jsr DrawPicture
        sta WSYNC
        sec
        ldx #LETTER_ROWS - 1
.row    ldy #LETTER_LINES
.line   sta WSYNC
        lda Letters,x           ; 4
        sta PF1                 ; 7
        sty row                 ; 10
        txa                     ; 12
        adc palette             ; 15  the carry is set, so the letters have the colours of rows 1 to 7
        tay                     ; 17
        lda Palettes,y          ; 21
        sbc.w row               ; 25  each row of the letters glows from below
        sta COLUPF              ; 28  by 28
        lda Letters + LETTER_ROWS,x ; 32
        sta PF2                 ; 35
        ldy.w row               ; 39
        dey                     ; 41
        lda Letters + 2 * LETTER_ROWS,x ; 45
        sta PF2                 ; 48  exactly
        lda Letters + 3 * LETTER_ROWS,x ; 52
        sta PF1                 ; 55
        tya                     ; 57
        bne .line               ; 60
        dex                     ; 61
        bpl .row                ; 64
        sta WSYNC
        sta PF1
        sta PF2
        IF PLUS
        jsr DrawChoices
        ENDIF
        jmp DrawFloor
