; Lays out the font and the wide pictures.

        include "font.h"

; Names the row at which a picture starts.
        MAC PICTURE
        IF artColumn == 0
{1} = * - Picture0
        ENDIF
        ENDM

; The left half, the right half and the colour of a row.
        MAC WIDE_ROW
        IF artColumn < 3
.half   set {1}
        .byte [.half >> [16 - 8 * artColumn]] & $FF
        ELSE
        IF artColumn < 6
.half   set {2}
        .byte [.half >> [40 - 8 * artColumn]] & $FF
        ELSE
        .byte {3}
        ENDIF
        ENDIF
        ENDM

        MAC END_PICTURE
        WIDE_ROW 0, 0, BLACK | 1
        ENDM

PICTURE_ROWS    = 123

; Lays down column {1} of all the pictures at label {2}.
        MAC PICTURE_COLUMN
artColumn set {1}
        ROOM_FOR PICTURE_ROWS
{2}
        include "pictures.h"
        SAME_PAGE {2}, . - 1
        ENDM

        PICTURE_COLUMN 0, Picture0
        PICTURE_COLUMN 1, Picture1
        PICTURE_COLUMN 2, Picture2
        PICTURE_COLUMN 3, Picture3
        PICTURE_COLUMN 4, Picture4
        PICTURE_COLUMN 5, Picture5
        PICTURE_COLUMN 6, PictureInk
