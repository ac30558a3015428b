; A table lies across a page, and only its second part is ever read.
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
        lda Colours,y ; want page-crossing: Align Colours ($F2FF)
        sta COLUBK
        dey
        bne .line
        PICTURE -39
        jmp Frame
        org $F300 - FAULTY
Colours ds 41, $44
        VECTORS
