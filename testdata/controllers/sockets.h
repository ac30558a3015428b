; Stores a byte, once, on each SaveKey of a QuadTari in the right port. KEYS says how many there are.
value   = $80
done    = $81
        include "frame.h"
        include "i2c.h"

EachFrame
        bit done
        bmi EachLine
        dec done
        if KEYS = 2
        lda #$02
        ldx #11
        jsr Store
        endif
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
