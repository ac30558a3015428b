; Copies both joysticks of a QuadTari in the left port to RAM, once it has recognised the adapter.
pins    = $80                   ; 2 bytes
fire    = $82                   ; 2 bytes
present = $84
        include "frame.h"

EachFrame
        bit INPT0               ; a QuadTari holds the first pot low and the second high
        bmi EachLine
        sta WSYNC
        bit INPT1
        bpl EachLine
        dec present
        ldx #1
        lda #$82                ; bit 7 connects the second socket
.socket sta VBLANK
        sta WSYNC
        sta WSYNC
        lda SWCHA
        and #$F0
        sta pins,x
        lda INPT4
        and #$80
        sta fire,x
        lda #$02
        dex
        bpl .socket
EachLine
        rts
        VECTORS
