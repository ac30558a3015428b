; A player is placed once, by a loop that crosses a page, and shows only much later.
        include frame.h
        org $F000
Start
        CLEAN_START
        jsr Place
Frame
        SYNC
        lda counter
        and #$20
        sta GRP0
        sta COLUP0
        REST
        org $F1F0 + FAULTY * 10
Place   sta WSYNC
        ldx #7
.delay  dex
        bne .delay ; want page-crossing: RESP0
        sta RESP0
        rts
        VECTORS
