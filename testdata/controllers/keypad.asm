; Scans a keypad in the right port, and stores the key that is held: 1 to 12 row by row, or 0.
key     = $80
        include "frame.h"
EachFrame
        lda #$0F
        sta SWACNT
        lda #0
        sta key
        ldx #3
.row    lda RowLow,x
        sta SWCHA
        ldy #7                  ; the columns need 400 microseconds to settle
.settle sta WSYNC
        dey
        bne .settle
        ldy FirstKey,x
        bit INPT2
        bpl .held
        iny
        bit INPT3
        bpl .held
        iny
        bit INPT5
        bmi .next
.held   sty key
.next   dex
        bpl .row
EachLine
        rts
RowLow  .byte %1110, %1101, %1011, %0111
FirstKey .byte 1, 4, 7, 10
        VECTORS
