; Stores a byte on the SaveKey in the second socket of a QuadTari in the right port, once.
value   = $80
done    = $81
        include "frame.h"
        include "i2c.h"

EachFrame
        bit done
        bmi EachLine
        dec done
        lda #$82                ; bit 7 connects the second socket
        ldx #22
; Stores X at $3000 of the SaveKey in the socket that A chooses.
Store   sta VBLANK
        sta WSYNC
        sta WSYNC
        txa
        pha
        ldy #0
        jsr Address
        pla
        jsr Send
        jmp Stop
EachLine
        rts
        .byte "QUADR"           ; asks for a QuadTari on the right
        VECTORS
