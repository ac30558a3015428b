; Two reads of a table that lies across a page move a split in the colours. They have one cause.
        include frame.h
        org $F000
Start
        CLEAN_START
Frame
        SYNC
        WAIT
        ldy #40
.line   sta WSYNC
        sty COLUBK
        SLEEP 30
        lda Colours,y ; want page-crossing: Align Colours ($F2F0)
        sta COLUBK
        lda Colours + 1,y
        eor #$80
        sta COLUBK
        dey
        bne .line
        PICTURE -39
        jmp Frame
        org $F2C0 + FAULTY * $30
Colours ds 42, $44
        VECTORS
