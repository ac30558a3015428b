; Tables that the field's kernel reads. None may cross a page boundary.

; The background of the lower zone, from its foot up: a floor that runs off to a horizon.
FLOOR_LINES = 36
        MAC FLOOR
        .byte DUSK + 4, DUSK, 0, 0, 0, 0, 0, 0, 0, 0, 0, DUSK, DUSK + 2, 0, 0, 0, 0, 0
        .byte 0, 0, DUSK + 2, 0, 0, 0, 0, 0, DUSK + 2, 0, 0, 0, DUSK, 0, 0, DUSK, 0, DUSK
        ENDM

        ONE_PAGE
        IF !PLUS
Floor   FLOOR                   ; the black above it is the start of Strip
        ENDIF

; The ball between two zones' worth of nothing. A pointer into it, indexed by
; the line, draws the ball at any height in 8 cycles. Bit 1 is set in every
; line of the ball, so the same strip switches the shot and the spark.
Strip   ds TALLEST_ZONE, 0
        .byte %0110
        .byte %1111
        .byte %1111
        .byte %1111
        .byte %1111
        .byte %0110
        ds TALLEST_ZONE, 0

        IF PLUS
        END_PAGE
        ALIGN 256
        ONE_PAGE
Floor   FLOOR
        ds LOWER_LINES - FLOOR_LINES, 0
CreepFloor                      ; with the red line that the wall must not reach
        FLOOR
        ds DANGER_LINE - 1 - FLOOR_LINES, 0
        .byte RED | $2, RED | $6
        ds LOWER_LINES - DANGER_LINE - 1, 0
        ELSE
YellowPlaces
        YELLOW_PLACES
        ENDIF

PaddleColours
        .byte AZURE | $4, AZURE | $8, AZURE | $A, CYAN | $C, CYAN | $E, CYAN | $A
PaddleBits                      ; by paddleSize; a bit is 4 pixels
        .byte %11100000, %11110000, %11111000, %11111100, %11111110

; The spark shrinks to its middle: its CTRLPF by age.
SparkShapes
        .byte $31, $31, $31, $21, $21, $11, $11, $01
        IF !PLUS
        END_PAGE
        ALIGN 256
        ONE_PAGE
        ENDIF

; A palette has the colour of the studs for each entry of the wall, from the lowest row up.
; Tough rows are drawn in the colour of their second entry, which is steel.
PALETTE_BYTES = WALL_ENTRIES
        MAC PALETTE
        .byte {1} | STUD_LIGHT, {2} | STUD_LIGHT, {3} | STUD_LIGHT, {4} | STUD_LIGHT
        .byte {5} | STUD_LIGHT, {6} | STUD_LIGHT, {7} | STUD_LIGHT, {8} | STUD_LIGHT
        ds TOUGH_ROWS, GREY | STUD_LIGHT
        ENDM
Palettes
        PALETTE RED, ORANGE, LIME, GREEN, TEAL, AZURE, VIOLET, PINK
        PALETTE CYAN, AZURE, BLUE, VIOLET, PURPLE, PINK, RED, ORANGE
        PALETTE PINK, PURPLE, VIOLET, BLUE, AZURE, CYAN, TEAL, GREEN
        PALETTE GREEN, TEAL, AZURE, VIOLET, PURPLE, PINK, RED, AMBER
        END_PAGE
