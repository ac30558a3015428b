; The kernel of the table of scores: a heading and five entries, each a row of twelve glyphs.
; The figures in comments are the cycle on which each instruction ends.

; The glyph of a capital letter or a space, for DV.
GLYPH_OF EQM [.. < 'A] * BLANK + [.. >= 'A] * [.. - 'A + FIRST_INITIAL + 1]

Headings
        dv.b GLYPH_OF " TOP SCORES "
        dv.b GLYPH_OF " YOUR NAME  "

GameHues                        ; by the GAME_BITS of an entry
        .byte GREY, CYAN, RED, GOLD

DrawTable SUBROUTINE
        ldy #TEXT_LENGTH - 1
        lda state
        cmp #SIGN
        bne .heading
        ldy #2 * TEXT_LENGTH - 1
.heading
        sta WSYNC
        ldx #TEXT_LENGTH - 1
.copy   lda Headings,y
        sta text,x
        dey
        dex
        bpl .copy
        lda #PINK
        sta textHue
        jsr DrawText

        ldx #0
.entry  stx textEntry
        jsr WriteEntry
        jsr DrawText
        lda textEntry
        clc
        adc #ENTRY_BYTES
        tax
        cpx #TABLE_BYTES
        bcc .entry
        jmp FarEndTable

; Puts at text + {1} the two digits of BCD byte {2} of entry X.
        MAC WRITE_DIGITS
        lda table + {2},x
        lsr
        lsr
        lsr
        lsr
        sta text + {1}
        lda table + {2},x
        and #$0F
        sta text + {1} + 1
        ENDM

; Makes the text of entry X: its game's sign, its initials and its score. It takes the three lines
; after the last row.
WriteEntry SUBROUTINE
        WRITE_DIGITS 6, 0
        WRITE_DIGITS 8, 1
        WRITE_DIGITS 10, 2
PLACE   SET 0
        REPEAT INITIALS
        lda table + ENTRY_INITIALS + PLACE,x
        and #ALPHABET - 1
        clc
        adc #FIRST_INITIAL
        sta text + 2 + PLACE
PLACE   SET PLACE + 1
        REPEND
        lda #BLANK
        sta text + 1
        sta text + 5
        sta text + 6            ; a score has five digits
        lda table + ENTRY_DETAILS,x
        and #GAME_BITS
        tay
        adc #GAME_SIGNS
        sta text
        lda GameHues,y
        ldy state
        cpy #SIGN
        bne .hue
        cpx signEntry
        beq .signed
        lda #GREY               ; all but the entry that is being signed are grey
        beq .hue
.signed lda #GREEN
.hue    sta textHue
        rts

; One line of the text: line {1} of its glyphs, at brightness {2}.
        MAC TEXT_LINE
        sta WSYNC
        lda textHue             ; 3
        ora #{2}                ; 5
        sta COLUP0              ; 8
        sta COLUP1              ; 11
        lda textPixels + 6 * {1} ; 14
        sta GRP0                ; 17
        lda textPixels + 6 * {1} + 1 ; 20
        sta GRP1                ; 23
        lda textPixels + 6 * {1} + 2 ; 26
        sta GRP0                ; 29
        lda.w textPixels + 6 * {1} + 3 ; 33
        ldx.w textPixels + 6 * {1} + 4 ; 37
        ldy.w textPixels + 6 * {1} + 5 ; 41
        sta GRP1                ; 44  44 or 45, and the rest straight after
        stx GRP0                ; 47
        sty GRP1                ; 50
        sta GRP0                ; 53
        ENDM

; Turns the text into pixels, two glyphs in each of six lines, and draws them in ten more.
DrawText SUBROUTINE
PAIR    SET 0
        REPEAT 6
        sta WSYNC
        ldx text + 2 * PAIR
        ldy text + 2 * PAIR + 1
LINE    SET 0
        REPEAT GLYPH_LINES
        lda LeftGlyphs + LINE * GLYPH_COUNT,x
        ora RightGlyphs + LINE * GLYPH_COUNT,y
        sta textPixels + 6 * LINE + PAIR
LINE    SET LINE + 1
        REPEND
PAIR    SET PAIR + 1
        REPEND

        TEXT_LINE 0, $E
        TEXT_LINE 0, $C
        TEXT_LINE 1, $C
        TEXT_LINE 1, $A
        TEXT_LINE 2, $A
        TEXT_LINE 2, $A
        TEXT_LINE 3, $8
        TEXT_LINE 3, $8
        TEXT_LINE 4, $6
        TEXT_LINE 4, $6
        lda #0
        sta GRP0
        sta GRP1
        sta GRP0
        rts
