; COLOUR name, value on an NTSC console, value on a PAL console.
        MAC COLOUR
        IF PAL60
{1} = {3}
        ELSE
{1} = {2}
        ENDIF
        ENDM
