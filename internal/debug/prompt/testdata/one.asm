        include "game.inc"
        org $F000
        LOGIC
        org $F100
Draw    include "kernel.inc"
        org $FFFC
        .word Start, Start
