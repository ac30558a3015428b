; Lays out the field's pictures, a page to a table.

; The kernel reads the player's tables on every line, so column {1} of the picture
; gets a whole page, filled with {2}. Outside the tank the colour is the enemy shell's.
        MAC PLAYER_PAGE
artColumn set {1}
        ds PLAYER_ART, {2}
        include "playerart.h"
        ds $100 - PLAYER_ART - SPRITE_LINES, {2}
        ENDM

        align $100
PlayerRows
        PLAYER_PAGE 1, 0
PlayerInk
        PLAYER_PAGE 2, WHITE
GoldenInk
        PLAYER_PAGE 3, WHITE
WreckRows
        PLAYER_PAGE 4, 0

; A kind has 16 bytes in each of two pages: its first 16 rows in one, and in the
; other ten colours, two spare bytes and its last four rows.
        MAC SPRITE_INK
artRow  set 0
        IF artColumn == 2
        .byte {0}, 0, 0
        ENDIF
        ENDM

        MAC SPRITE_BITS
        IF artRow / 16 + 1 == artColumn
        .byte {1}
        ENDIF
artRow  set artRow + 1
        ENDM

SpriteRows
artColumn set 1
        include "sprites.h"
SpriteInk
artColumn set 2
        include "sprites.h"
SpriteTails = SpriteInk - 4
