; The ground. A band has one of eight shapes and one of eight lands, which colour it.

; Two lines of the left verge, as it looks: twelve cells of four columns. The fifth
; cell must be set, to hide the change of background. The last four are on the road.
        MAC VERGE
.cells  set {1}
        .byte [.cells & $100] / 2 + [.cells & $200] / 8 + [.cells & $400] / 32 + [.cells & $800] / 128
        .byte .cells & $FF
        ENDM

; Each shape starts and ends so as to meet the others. Its fourth entry falls on
; PLACE_ROW, which has no time for it, and repeats the third.
        align $100
Shapes
        VERGE %000110000000
        VERGE %001111000000
        VERGE %011111100000
        VERGE %011111100000
        VERGE %011111100000
        VERGE %111111110000
        VERGE %111111110000
        VERGE %111111110000
        VERGE %111111110000
        VERGE %111111110000
        VERGE %011111100000
        VERGE %011111100000
        VERGE %001111000000
        VERGE %001111000000
        VERGE %000111000010
        VERGE %000110000000

        VERGE %000110000000
        VERGE %000011000000
        VERGE %000011100000
        VERGE %000011100000
        VERGE %000111110000
        VERGE %000111110000
        VERGE %000111110000
        VERGE %000111110000
        VERGE %000111110000
        VERGE %000111110000
        VERGE %000011100000
        VERGE %000011100000
        VERGE %000011000000
        VERGE %010011000100
        VERGE %111010000000
        VERGE %000110000000

        VERGE %000110000000
        VERGE %001110000000
        VERGE %011111000000
        VERGE %011111000000
        VERGE %111111000000
        VERGE %111111000000
        VERGE %111111000000
        VERGE %111111000000
        VERGE %111111000000
        VERGE %111111000000
        VERGE %011111000000
        VERGE %011111001000
        VERGE %001110000000
        VERGE %001110000000
        VERGE %000110000001
        VERGE %000110000000

        VERGE %000110000000
        VERGE %000110000000
        VERGE %001111000000
        VERGE %001111000000
        VERGE %001111000000
        VERGE %001111100000
        VERGE %001111100000
        VERGE %001111100000
        VERGE %000111100000
        VERGE %000111100000
        VERGE %000111000000
        VERGE %000111000000
        VERGE %000011000000
        VERGE %000010001000
        VERGE %000010000010
        VERGE %000110000000

        VERGE %000110000000
        VERGE %000010000000
        VERGE %010011000000
        VERGE %010011000000
        VERGE %111011000000
        VERGE %111011100000
        VERGE %111011100000
        VERGE %111011100000
        VERGE %111011100000
        VERGE %010011100000
        VERGE %000011000000
        VERGE %000011000000
        VERGE %000011000000
        VERGE %000010000001
        VERGE %000110000100
        VERGE %000110000000

        VERGE %000110000000
        VERGE %000111000000
        VERGE %001111100000
        VERGE %001111100000
        VERGE %011111100000
        VERGE %011111110000
        VERGE %011111110000
        VERGE %011111110000
        VERGE %001111110000
        VERGE %001111110000
        VERGE %000111100000
        VERGE %000111100000
        VERGE %000011000000
        VERGE %000011000010
        VERGE %000010001000
        VERGE %000110000000

        VERGE %000111000000
        VERGE %000111000000
        VERGE %111111000000
        VERGE %111111000000
        VERGE %111111000000
        VERGE %101011000000
        VERGE %000111000000
        VERGE %000111000000
        VERGE %000111100000
        VERGE %000111100000
        VERGE %000111100000
        VERGE %000111100000
        VERGE %000111000000
        VERGE %000111000000
        VERGE %000111000000
        VERGE %000111000000

        VERGE %000111000000
        VERGE %000111000000
        VERGE %000111000000
        VERGE %000111000000
        VERGE %011111100000
        VERGE %011111100000
        VERGE %010111100000
        VERGE %010111100000
        VERGE %011111100000
        VERGE %010111100000
        VERGE %010111100000
        VERGE %011111100000
        VERGE %000111000000
        VERGE %000111000000
        VERGE %000111000000
        VERGE %000111000000

; These tables have a column for each land; the first two, a row for every two lines.
;             flash    river    canyon   autumn   docks    ice      lava     citadel
VergeInk
        .byte WHITE,   LIME,    YELLOW,  YELLOW,  GREY,    WHITE,   WHITE,   VIOLET
        .byte WHITE,   LIME,    YELLOW,  YELLOW,  WHITE,   WHITE,   GREY,    WHITE
        .byte WHITE,   LIME,    SAND,    YELLOW,  SAND,    WHITE,   WHITE,   SKY
        .byte WHITE,   GREEN,   YELLOW,  ORANGE,  SAND,    WHITE,   GREY,    VIOLET
        .byte WHITE,   LIME,    SAND,    YELLOW,  BROWN,   WHITE,   GREY,    VIOLET
        .byte WHITE,   GREEN,   SAND,    ORANGE,  BROWN,   WHITE,   GREY,    VIOLET
        .byte WHITE,   GREEN,   SAND,    ORANGE,  GREY,    WHITE,   GREY,    VIOLET
        .byte WHITE,   GREEN,   ORANGE,  ORANGE,  WHITE,   WHITE,   GREY,    WHITE
        .byte WHITE,   GREEN,   SAND,    ORANGE,  GREY,    SKY,     SLATE,   SKY
        .byte WHITE,   GREEN,   ORANGE,  RED,     GREY,    WHITE,   GREY,    VIOLET
        .byte WHITE,   PINE,    ORANGE,  ORANGE,  GREY,    SKY,     SLATE,   VIOLET
        .byte WHITE,   GREEN,   RED,     RED,     GREY,    SKY,     GREY,    VIOLET
        .byte WHITE,   PINE,    ORANGE,  RED,     WHITE,   SKY,     RED,     VIOLET
        .byte WHITE,   PINE,    RED,     RED,     GREY,    GREY,    ORANGE,  VIOLET
        .byte WHITE,   PINE,    RED,     BROWN,   GREY,    SKY,     RED,     VIOLET
        .byte WHITE,   GREEN,   SAND,    ORANGE,  GREY,    WHITE,   GREY,    VIOLET

OuterInk
        .byte YELLOW,  BLUE,    BROWN,   PINE,    BLUE,    BLUE,    RED,     BLUE
        .byte YELLOW,  BLUE,    BROWN,   PINE,    BLUE,    BLUE,    RED,     BLACK
        .byte YELLOW,  BLUE,    BROWN,   GREEN,   BLUE,    BLUE,    ORANGE,  BLACK
        .byte YELLOW,  BLUE,    BROWN,   PINE,    BLUE,    BLUE,    YELLOW,  BLACK
        .byte YELLOW,  BLUE,    BROWN,   PINE,    BLUE,    BLUE,    ORANGE,  BLUE
        .byte YELLOW,  BLUE,    RED,     PINE,    BLUE,    BLUE,    RED,     BLACK
        .byte YELLOW,  BLUE,    BROWN,   PINE,    BLUE,    BLUE,    RED,     BLACK
        .byte YELLOW,  BLUE,    BROWN,   PINE,    SKY,     BLUE,    RED,     BLACK
        .byte YELLOW,  BLUE,    BROWN,   PINE,    BLUE,    BLUE,    RED,     BLUE
        .byte YELLOW,  BLUE,    BROWN,   PINE,    BLUE,    BLUE,    ORANGE,  BLACK
        .byte YELLOW,  BLUE,    BROWN,   GREEN,   BLUE,    BLUE,    ORANGE,  BLACK
        .byte YELLOW,  BLUE,    EARTH,   PINE,    BLUE,    BLUE,    YELLOW,  BLACK
        .byte YELLOW,  BLUE,    BROWN,   PINE,    BLUE,    BLUE,    YELLOW,  BLUE
        .byte YELLOW,  BLUE,    BROWN,   PINE,    BLUE,    BLUE,    ORANGE,  BLACK
        .byte YELLOW,  SKY,     BROWN,   PINE,    BLUE,    BLUE,    ORANGE,  BLACK
        .byte YELLOW,  BLUE,    BROWN,   PINE,    BLUE,    BLUE,    RED,     BLACK
        SAME_PAGE VergeInk, . - 1

;             flash    river    canyon   autumn   docks    ice      lava     citadel
GroundInk
        .byte GREY,    EARTH,   EARTH,   SLATE,   SLATE,   SLATE,   BLACK,   BLACK
; One line across the road in each band.
SeamInk
        .byte GREY,    EARTH,   EARTH,   BLACK,   BLACK,   SLATE,   EARTH,   BLUE
        SAME_PAGE GroundInk, . - 1
