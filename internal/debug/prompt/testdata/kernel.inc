Kernel  lda count
        sta COLUP0
        lda #$C3
        sta GRP0
        ldx #226
Row     sta WSYNC
        stx COLUBK
        dex
        bne Row
        rts
