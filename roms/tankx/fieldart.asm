; Lays out the field's pictures, a page to a table.

; The kernel reads the player's tables on every line, so column {1} of the picture needs
; the rest of its page too, filled with {2}. Above the tank, the colour is that of its shot.
        MAC PLAYER_PAGE
artColumn set {1}
        ds PLAYER_ART - [. & $FF], 0
        include "playerart.h"
        ds $100 - PLAYER_ART - SPRITE_LINES, {2}
        ENDM

PlayerRows
        PLAYER_PAGE 1, 0
WreckRows
        PLAYER_PAGE 4, 0

; Nothing below the tank shows its colour, so the start of a page of colours is free for code.
PlayerInk
        include "placers.asm"
        PLAYER_PAGE 2, WHITE
GoldenInk
        include "fieldends.asm"
SpriteStarts
.kind   set 0
        REPEAT KINDS
        .byte .kind * SPRITE_STRIDE
.kind   set .kind + 1
        REPEND
        PLAYER_PAGE 3, WHITE

OuterCells
artColumn set 1
        include "verges.h"
InnerCells
artColumn set 2
        include "verges.h"
        SAME_PAGE OuterCells, . - 1

; A kind has ten bytes in each of three pages: its upper rows, its lower rows, and its colours.
SPRITE_STRIDE   = SPRITE_LINES / 2

        MAC SPRITE_INK
artRow  set 0
        IF artColumn == 3
        .byte {0}
        ENDIF
        ENDM

        MAC SPRITE_BITS
        IF artRow / SPRITE_STRIDE + 1 == artColumn
        .byte {1}
        ENDIF
artRow  set artRow + 1
        ENDM

        MAC SPRITE_PAGE
        align $100
{1}
artColumn set {2}
        include "sprites.h"
        ENDM

        SPRITE_PAGE SpriteTops, 1
        SPRITE_PAGE SpriteBottoms, 2
        SPRITE_PAGE SpriteInk, 3
