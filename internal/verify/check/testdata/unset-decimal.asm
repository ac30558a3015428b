; There is no CLD.
        include frame.h
        org $F000
Start
        if !FAULTY
        cld
        endif
        ldx #0
        txa
.clear  dex
        txs
        pha
        bne .clear
Frame
        SYNC
        lda counter
        clc
        adc #9 ; want unset: the decimal flag
        sta colour
        REST
        VECTORS
