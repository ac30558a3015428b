; Decimal mode is no seed, though the first addition is a generator's.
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
        lda colour
        asl
        asl
        sec
        adc colour ; want unset: the decimal flag
        sta colour
        REST
        VECTORS
