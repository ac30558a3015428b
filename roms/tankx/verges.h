; The shapes of the verge: for each, a band's 16 pairs of rows. fieldart.asm reads this once for each register.
; A shape starts and ends so as to meet the others. Its fourth entry falls on PLACE_ROW, which has no time
; for it, and repeats the third.

        IF artColumn == 1
GROVE           = 0
BUSH            = 16
ISLAND          = 32
CRAG            = 48
FIRS            = 64
PIER            = 80
CRATES          = 96
RAMPART         = 112
        ENDIF

; GROVE: a big tree
        VERGE %00011000
        VERGE %00111100
        VERGE %01111110
        VERGE %01111110
        VERGE %01111110
        VERGE %11111111
        VERGE %11111111
        VERGE %11111111
        VERGE %11111111
        VERGE %11111111
        VERGE %01111110
        VERGE %01111110
        VERGE %00111100
        VERGE %00111100
        VERGE %00011100
        VERGE %00011000

; BUSH: two bushes
        VERGE %00011000
        VERGE %00011100
        VERGE %00011110
        VERGE %00011110
        VERGE %00111111
        VERGE %00111111
        VERGE %00011110
        VERGE %00011100
        VERGE %00111000
        VERGE %01111100
        VERGE %11111100
        VERGE %11111100
        VERGE %11111100
        VERGE %01111100
        VERGE %00111000
        VERGE %00011000

; ISLAND: a bank with an island off it
        VERGE %00011000
        VERGE %00011000
        VERGE %01011100
        VERGE %01011100
        VERGE %11011100
        VERGE %11011110
        VERGE %11011110
        VERGE %11011110
        VERGE %11011110
        VERGE %01011110
        VERGE %00011100
        VERGE %00011100
        VERGE %00011100
        VERGE %00011000
        VERGE %00011000
        VERGE %00011000

; CRAG: a leaning rock
        VERGE %00011000
        VERGE %00011100
        VERGE %00111100
        VERGE %00111100
        VERGE %00111110
        VERGE %01111110
        VERGE %01111111
        VERGE %01111111
        VERGE %11111111
        VERGE %11111110
        VERGE %11111110
        VERGE %11111100
        VERGE %01111100
        VERGE %01111000
        VERGE %00111000
        VERGE %00011000

; FIRS: a fir tree
        VERGE %00011000
        VERGE %00011000
        VERGE %00111100
        VERGE %00111100
        VERGE %00011000
        VERGE %00111100
        VERGE %01111110
        VERGE %01111110
        VERGE %00111100
        VERGE %01111110
        VERGE %11111111
        VERGE %11111111
        VERGE %11111111
        VERGE %00011000
        VERGE %00011000
        VERGE %00011000

; PIER: a pier and a bollard
        VERGE %00011100
        VERGE %00011100
        VERGE %11111100
        VERGE %11111100
        VERGE %11111100
        VERGE %10111100
        VERGE %00011100
        VERGE %00011100
        VERGE %00011110
        VERGE %00011110
        VERGE %00011110
        VERGE %00011110
        VERGE %00011100
        VERGE %00011100
        VERGE %00011100
        VERGE %00011100

; CRATES: a shed
        VERGE %00011100
        VERGE %00011100
        VERGE %00011100
        VERGE %00011100
        VERGE %01111110
        VERGE %01111110
        VERGE %01011110
        VERGE %01011110
        VERGE %01111110
        VERGE %01011110
        VERGE %01011110
        VERGE %01111110
        VERGE %00011100
        VERGE %00011100
        VERGE %00011100
        VERGE %00011100

        include "rampart.h"
