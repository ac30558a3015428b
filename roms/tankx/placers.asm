; The six routines of the field's PLACE_ROW, one of which moves player 1 to each band's column.

; Strikes RESP1 with a write that ends on cycle {1}. Starts at 33.
        MAC PLACER
        align PLACER_BYTES
        IDLE {1} - 36
        sta RESP1               ; 3
        IDLE 65 - {1}
        jmp Placed              ; 3  68
        ENDM

Placers PLACER 36
        PLACER 41
        PLACER 46
        PLACER 51
        PLACER 56
        PLACER 61
