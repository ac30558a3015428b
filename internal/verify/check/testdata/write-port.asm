; A read from the write port. The cartridge is 4KSC.
        include frame.h
        org $F000
        ds 256, 0
Start
        CLEAN_START
Frame
        SYNC
        lda counter
        sta $F005
        lda $F085 - FAULTY * $80 ; want write-port: $F005
        sta colour
        REST
        VECTORS
