; The cartridge's RAM is not cleared. The cartridge is 4KSC.
        include frame.h
        org $F000
        ds 256, 0
Start
        CLEAN_START
        if !FAULTY
        sta $F000
        endif
Frame
        SYNC
        lda $F080 ; want unset: cartridge
        sta colour
        REST
        VECTORS
