; The glyphs of the table: the digits, the alphabet of the initials, and a sign for each game.

FIRST_INITIAL   = 10
BLANK           = FIRST_INITIAL + ALPHABET - 1
GAME_SIGNS      = FIRST_INITIAL + ALPHABET
GLYPH_COUNT     = GAME_SIGNS + GAME_BITS + 1

; A glyph's five lines of three pixels. The kernel wants each line on its own, and for each half of a byte, so the
; font is assembled once for each LINE and SHIFT.
        MAC GLYPH
        GLYPH_LINE 0, {1}
        GLYPH_LINE 1, {2}
        GLYPH_LINE 2, {3}
        GLYPH_LINE 3, {4}
        GLYPH_LINE 4, {5}
        ENDM

        MAC GLYPH_LINE
        IF LINE == {1}
        .byte {2} << SHIFT
        ENDIF
        ENDM

        MAC FONT
SHIFT   SET {1}
LINE    SET 0
        REPEAT GLYPH_LINES
        GLYPH %111, %101, %101, %101, %111 ; 0
        GLYPH %010, %110, %010, %010, %111 ; 1
        GLYPH %111, %001, %111, %100, %111 ; 2
        GLYPH %111, %001, %011, %001, %111 ; 3
        GLYPH %101, %101, %111, %001, %001 ; 4
        GLYPH %111, %100, %111, %001, %111 ; 5
        GLYPH %111, %100, %111, %101, %111 ; 6
        GLYPH %111, %001, %001, %010, %010 ; 7
        GLYPH %111, %101, %111, %101, %111 ; 8
        GLYPH %111, %101, %111, %001, %111 ; 9
        GLYPH %000, %000, %111, %000, %000 ; dash
        GLYPH %010, %101, %111, %101, %101 ; A
        GLYPH %110, %101, %110, %101, %110 ; B
        GLYPH %011, %100, %100, %100, %011 ; C
        GLYPH %110, %101, %101, %101, %110 ; D
        GLYPH %111, %100, %110, %100, %111 ; E
        GLYPH %111, %100, %110, %100, %100 ; F
        GLYPH %011, %100, %101, %101, %011 ; G
        GLYPH %101, %101, %111, %101, %101 ; H
        GLYPH %111, %010, %010, %010, %111 ; I
        GLYPH %001, %001, %001, %101, %010 ; J
        GLYPH %101, %101, %110, %101, %101 ; K
        GLYPH %100, %100, %100, %100, %111 ; L
        GLYPH %101, %111, %111, %101, %101 ; M
        GLYPH %110, %101, %101, %101, %101 ; N
        GLYPH %010, %101, %101, %101, %010 ; O
        GLYPH %110, %101, %110, %100, %100 ; P
        GLYPH %010, %101, %101, %110, %011 ; Q
        GLYPH %110, %101, %110, %101, %101 ; R
        GLYPH %011, %100, %010, %001, %110 ; S
        GLYPH %111, %010, %010, %010, %010 ; T
        GLYPH %101, %101, %101, %101, %111 ; U
        GLYPH %101, %101, %101, %010, %010 ; V
        GLYPH %101, %101, %111, %111, %101 ; W
        GLYPH %101, %101, %010, %101, %101 ; X
        GLYPH %101, %101, %010, %010, %010 ; Y
        GLYPH %111, %001, %010, %100, %111 ; Z
        GLYPH %000, %000, %000, %000, %010 ; full stop
        GLYPH %010, %010, %010, %000, %010 ; !
        GLYPH %110, %001, %010, %000, %010 ; ?
        GLYPH %000, %101, %111, %010, %000 ; heart
        GLYPH %000, %000, %000, %000, %000 ; BLANK
        GLYPH %000, %000, %000, %000, %000 ; an empty entry
        GLYPH %000, %100, %111, %111, %000 ; Classic: a brick
        GLYPH %010, %010, %010, %111, %010 ; Creep: an arrow
        GLYPH %000, %010, %111, %010, %000 ; Captive: a ball
LINE    SET LINE + 1
        REPEND
        ENDM

        ONE_PAGE
LeftGlyphs FONT 5
        END_PAGE
        ALIGN 256
        ONE_PAGE
RightGlyphs FONT 1
        END_PAGE
