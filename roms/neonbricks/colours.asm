; The hues. A colour is one of these, ORed with a brightness from $0 to $E.

; HUE name, value on an NTSC console, value on a PAL console.
        MAC HUE
        IF PAL60
{1} = {3}
        ELSE
{1} = {2}
        ENDIF
        ENDM

        HUE GREY,    $00, $00
        HUE GOLD,    $10, $20
        HUE AMBER,   $20, $40
        HUE ORANGE,  $30, $40
        HUE RED,     $40, $60
        HUE PINK,    $50, $80
        HUE PURPLE,  $60, $A0
        HUE VIOLET,  $70, $C0
        HUE BLUE,    $80, $D0
        HUE AZURE,   $90, $B0
        HUE CYAN,    $A0, $90
        HUE TEAL,    $B0, $70
        HUE GREEN,   $C0, $50
        HUE LIME,    $D0, $30

ICE             = CYAN | $E     ; the ball and the frame
YELLOW          = GOLD | $E
DUSK            = PURPLE + 2 * PAL60    ; the floor; the darkest PAL colours are nearly black
STUD_LIGHT      = $C            ; the brightness of a brick's stud
