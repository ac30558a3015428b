; The player's tank, bottom row first: shape, colour, colour when shielded or on fire,
; and the shape of the fire. fieldart.asm reads this once for each column.

        ART %11000011, GREY,   RED,    %11000011
        ART %01000011, GREY,   RED,    %10111101
        ART %11111110, BLUE,   ORANGE, %11011011
        ART %01111111, SKY,    ORANGE, %11101111
        ART %11111111, SKY,    ORANGE, %11111111
        ART %11000011, BLUE,   ORANGE, %01111111
        ART %10011001, SKY,    YELLOW, %11111101
        ART %10111101, SKY,    YELLOW, %01111110
        ART %10100101, WHITE,  WHITE,  %01111110
        ART %10111101, WHITE,  WHITE,  %01111110
        ART %10111101, WHITE,  WHITE,  %10111100
        ART %10011001, WHITE,  WHITE,  %00111100
        ART %01011011, SKY,    YELLOW, %00111010
        ART %11011010, SKY,    YELLOW, %00011000
        ART %01011011, BLUE,   YELLOW, %01011000
        ART %11011011, SKY,    YELLOW, %00010000
        ART %01011010, GREY,   YELLOW, %00110010
        ART %00011000, GREY,   WHITE,  %00100000
        ART %00011000, WHITE,  WHITE,  %00100000
        ART %00011000, WHITE,  WHITE,  %00000100
