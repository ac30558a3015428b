; The player's tank, bottom row first: shape, colour, colour when shielded or on fire,
; and the shape of the fire. fieldart.asm reads this once for each column.

        ART %11000011, GREY,   RED,    %11011011
        ART %01000011, GREY,   RED,    %01101110
        ART %11111110, BLUE,   ORANGE, %11111111
        ART %01111111, SKY,    YELLOW, %11111110
        ART %11111111, SKY,    YELLOW, %01111111
        ART %11000011, BLUE,   ORANGE, %11111111
        ART %10011001, SKY,    YELLOW, %01101110
        ART %10111101, SKY,    YELLOW, %11111111
        ART %10100101, WHITE,  WHITE,  %01111111
        ART %10111101, WHITE,  WHITE,  %11110110
        ART %10111101, WHITE,  WHITE,  %11101111
        ART %10011001, WHITE,  WHITE,  %11111111
        ART %01011011, SKY,    YELLOW, %01111111
        ART %11011010, SKY,    YELLOW, %11111110
        ART %01011011, BLUE,   ORANGE, %01111110
        ART %11011011, SKY,    YELLOW, %01111100
        ART %01011010, GREY,   ORANGE, %00111001
        ART %00011000, GREY,   YELLOW, %10011000
        ART %00011000, WHITE,  WHITE,  %00100100
        ART %00011000, WHITE,  WHITE,  %00010000
