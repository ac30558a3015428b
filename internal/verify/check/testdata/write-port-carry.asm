; An index carries out of the page that holds the ports. The cartridge is 4KSC.
        include frame.h
        org $F000
        ds 256, 0
Start
        CLEAN_START
Frame
        SYNC
        ldy #$20
        lda $F1F0 - FAULTY * $100,y ; want write-port: a read of $F010
        REST
        VECTORS
