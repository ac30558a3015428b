; RAMPART: a wall with a tower. It is the shape of the verge beside a boss, so two banks need it.
        VERGE %00011100
        VERGE %00011100
        VERGE %00011100
        VERGE %00011100
        VERGE %01011010
        VERGE %01011010
        VERGE %01111110
        VERGE %01111110
        VERGE %01111110
        VERGE %01111110
        VERGE %01111110
        VERGE %00111110
        VERGE %00111100
        VERGE %00011100
        VERGE %00011100
        VERGE %00011100
