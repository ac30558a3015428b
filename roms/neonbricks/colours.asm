; The hues. A colour is one of these, ORed with a brightness from $0 to $E.

        include "../include/colours.h"

        COLOUR GREY,    $00, $00
        COLOUR GOLD,    $10, $20
        COLOUR AMBER,   $20, $40
        COLOUR ORANGE,  $30, $40
        COLOUR RED,     $40, $60
        COLOUR PINK,    $50, $80
        COLOUR PURPLE,  $60, $A0
        COLOUR VIOLET,  $70, $C0
        COLOUR BLUE,    $80, $D0
        COLOUR AZURE,   $90, $B0
        COLOUR CYAN,    $A0, $90
        COLOUR TEAL,    $B0, $70
        COLOUR GREEN,   $C0, $50
        COLOUR LIME,    $D0, $30

ICE             = CYAN | $E     ; the ball and the frame
YELLOW          = GOLD | $E
DUSK            = PURPLE + 2 * PAL60    ; the floor; the darkest PAL colours are nearly black
STUD_LIGHT      = $C            ; the brightness of a brick's stud
