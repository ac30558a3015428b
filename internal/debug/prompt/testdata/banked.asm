        include "game.inc"
        org 0
        rorg $F000
        ds 256, 0               ; the Superchip's ports
        LOGIC
        org $0F00
        rorg $FF00
Draw    bit $FFF9
        org $0F0C
        rorg $FF0C
        rts
        org $0FF3
        rorg $FFF3
        jmp Start
        org $0FFC
        rorg $FFFC
        .word Start, Start

        org $1000
        rorg $F000
        ds 256, 0
        include "kernel.inc"
        org $1F03
        rorg $FF03
        jsr Kernel
        sta $F005               ; in the Superchip
        bit $FFF8
        org $1FF0
        rorg $FFF0
Wake    bit $FFF8
        org $1FFC
        rorg $FFFC
        .word Wake, Wake
