; Pictures and text 48 columns wide, in the middle of the screen: three copies of
; each player, with the graphics rewritten as the beam passes.

THREE_CLOSE     = 3
GLYPH_LINES     = 7
GLYPH_BYTES     = 8

; Sets the players up for DrawText and DrawPicture, and clears the playfield. Call it at cycle 2 of
; a line, with 0 in A. It ends after an HMOVE on the next line, whose background must be black.
BeginWide subroutine            ; 6   8
        sta GRP0                ; 3  11
        sta GRP1                ; 3  14
        sta GRP0                ; 3  17
        sta PF1                 ; 3  20
        sta PF2                 ; 3  23
        lda #THREE_CLOSE        ; 2  25
        sta NUSIZ0              ; 3  28
        sta NUSIZ1              ; 3  31
        sta VDELP0              ; 3  34
        sta VDELP1              ; 3  37
        sta RESP0               ; 3  40  column 57
        sta RESP1               ; 3  43  column 66
        sta REFP1
        sta HMCLR
        lda #$10
        sta HMP0
        asl
        sta HMP1
        sta WSYNC
        sta HMOVE               ; to 56 and 64
        rts

; Points the glyphs at the digits of the score at {1}, which may be indexed by X. 72 cycles for a score in RAM.
        MAC POINT_AT_SCORE
.pair   set 0
        REPEAT SCORE_BYTES
        lda .pair + {0}
        and #$F0
        lsr
        sta glyphs + .pair * 4
        lda .pair + {0}
        and #$0F
        asl
        asl
        asl
        sta glyphs + .pair * 4 + 2
.pair   set .pair + 1
        REPEND
        ENDM

; Makes all six glyphs those of the Symbols page. Keeps X and Y.
        MAC USE_SYMBOLS
        lda #>Symbols
        sta glyphs + 1
        sta glyphs + 3
        sta glyphs + 5
        sta glyphs + 7
        sta glyphs + 9
        sta glyphs + 11
        ENDM

UseSymbols subroutine
        USE_SYMBOLS
        rts

; One line of text, with ink {2}.
        MAC TEXT_LINE
        ldy #{1}                ; 2  58
        lda {2}                 ; 3  61
        sta COLUP0              ; 3  64
        sta COLUP1              ; 3  67
        lda (glyphs),y          ; 5  72
        sta WSYNC               ; cost, total
        sta GRP0                ; 3   3
        lda (glyphs + 2),y      ; 5   8
        sta GRP1                ; 3  11
        lda (glyphs + 4),y      ; 5  16
        sta GRP0                ; 3  19
        lda (glyphs + 10),y     ; 5  24
        sta lastColumn          ; 3  27
        lda (glyphs + 8),y      ; 5  32
        tax                     ; 2  34
        lda (glyphs + 6),y      ; 5  39
        ldy lastColumn          ; 3  42
        sta GRP1                ; 3  45  44 or 45
        stx GRP0                ; 3  48
        sty GRP1                ; 3  51
        sta GRP0                ; 3  54  shows the last
        ENDM

; Draws the six glyphs with their upper rows in A and the others in Y.
DrawInkedText subroutine
        sta upperInk
        sty lowerInk

; Draws the six glyphs in upperInk and lowerInk on the next GLYPH_LINES lines.
DrawText subroutine
textLine set 0
        REPEAT GLYPH_LINES
        IF textLine < 4
        TEXT_LINE textLine, upperInk
        ELSE
        TEXT_LINE textLine, lowerInk
        ENDIF
textLine set textLine + 1
        REPEND
        jmp ClearPlayers

; Draws the picture that starts at row A, from the next line on. Call it by cycle 50
; of its line; it comes back at about cycle 20 of the line after the picture's last.
        ROOM_FOR 64
DrawPicture subroutine
        sta row
        tay
        lda PictureInk,y
        sta COLUP0
        sta COLUP1
        sta WSYNC               ; cost, total
.line   lda Picture0,y          ; 4   4
        sta GRP0                ; 3   7
        lda Picture1,y          ; 4  11
        sta GRP1                ; 3  14
        lda Picture2,y          ; 4  18
        sta GRP0                ; 3  21
        lda Picture5,y          ; 4  25
        sta lastColumn          ; 3  28
        ldx Picture4,y          ; 4  32
        lda Picture3,y          ; 4  36
        ldy lastColumn          ; 3  39
        nop                     ; 2  41
        sta GRP1                ; 3  44  44 or 45
        stx GRP0                ; 3  47
        sty GRP1                ; 3  50
        sta GRP0                ; 3  53  shows the last
        inc row                 ; 5  58
        ldy row                 ; 3  61
        lda PictureInk,y        ; 4  65
        sta COLUP0              ; 3  68
        sta COLUP1              ; 3  71
        lsr                     ; 2  73  an odd colour ends the picture
        bcc .line               ; 3  76
        SAME_PAGE DrawPicture, .

ClearPlayers subroutine
        lda #0
        sta GRP0
        sta GRP1
        sta GRP0
        rts
