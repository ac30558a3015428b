; The whole palette: 16 colours. No other colour is ever written to the TIA.

        include "../include/colours.h"

        COLOUR BLACK,  $00, $00
        COLOUR SLATE,  $02, $04
        COLOUR GREY,   $08, $0A
        COLOUR WHITE,  $0E, $0E
        COLOUR EARTH,  $F0, $22
        COLOUR BROWN,  $24, $44
        COLOUR SAND,   $FA, $4C
        COLOUR YELLOW, $1E, $2E
        COLOUR ORANGE, $38, $48
        COLOUR RED,    $44, $66
        COLOUR PINE,   $C2, $52
        COLOUR GREEN,  $C6, $56
        COLOUR LIME,   $DA, $3C
        COLOUR BLUE,   $94, $B4
        COLOUR SKY,    $9C, $BC
        COLOUR VIOLET, $68, $A8
