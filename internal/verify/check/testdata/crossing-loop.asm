; The loop that places a player crosses a page.
        include frame.h
        org $F000
Start
        CLEAN_START
        lda #$FF
        sta GRP0
        sta COLUP0
Frame
        SYNC
        lda #80
        jsr Place
        REST
        org $F1F0 + FAULTY * 11
Place   sta WSYNC
        sec
.divide sbc #15
        bcs .divide ; want page-crossing: 5 cycles (15 pixels) later, and that changes the picture. Keep $F1FE to $F202
        sta RESP0
        rts
        VECTORS
