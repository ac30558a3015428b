; Tables that the field's kernel reads. They fill the first page.

        ONE_PAGE
; Background of the lower zone, from its foot up: a floor that runs off to a
; horizon. The black above it is the start of Strip.
Floor   .byte $64,$60,$00,$00,$00,$00,$00,$00,$00,$00,$00,$60,$62,$00,$00,$00
        .byte $00,$00,$00,$00,$62,$00,$00,$00,$00,$00,$62,$00,$00,$00,$60,$00
        .byte $00,$60,$00,$60

; The ball between two zones' worth of nothing. A pointer into it, indexed by
; the line, draws the ball at any height in 8 cycles. Bit 1 is set in every
; line of the ball, so the same strip switches the shot and the spark.
Strip   ds UPPER_LINES, 0
        .byte %0110
        .byte %1111
        .byte %1111
        .byte %1111
        .byte %1111
        .byte %0110
        ds UPPER_LINES, 0

; How to put the yellow ball in each slot: the high bits are for HMP1 and the
; low bits count turns of a delay loop. No yellow ball is 0.
YellowPlaces
        .byte 0, 0
COLUMN  SET 2
        REPEAT 14
TURNS   SET [8 * COLUMN - 1] / 15
        .byte [[15 * TURNS + 15 - 8 * COLUMN] ^ 8] << 4 | TURNS
COLUMN  SET COLUMN + 1
        REPEND

PaddleColours
        .byte $94,$98,$9A,$AC,$AE,$AA
PaddleBits                      ; by paddleSize; a bit is 4 pixels
        .byte %11100000, %11110000, %11111000, %11111100, %11111110
        END_PAGE

; A palette has the hue of each entry of the wall, then the frame's colour.
; Tough rows are drawn in the hue of their second entry, which is steel.
        ALIGN 256
FRAME_COLOUR = WALL_ENTRIES
Palettes
        .byte $40,$30,$20,$C0,$B0,$90,$70,$50, 0,0,0,0, $62, 0,0,0
        .byte $A0,$90,$80,$70,$60,$50,$40,$30, 0,0,0,0, $82, 0,0,0
        .byte $50,$60,$70,$80,$90,$A0,$B0,$C0, 0,0,0,0, $52, 0,0,0
        .byte $C0,$B0,$90,$70,$50,$40,$30,$20, 0,0,0,0, $92
