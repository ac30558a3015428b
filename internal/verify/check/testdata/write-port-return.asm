; RTS reads the byte before the one to which it returns, which here is in the write port. The cartridge is 4KSC.
        include frame.h
        org $F000
        ds 256, 0
Start
        CLEAN_START
        lda #$60 ; RTS
        sta $F000
        sta $F001
Frame
        SYNC
        jsr Dispatch
        REST
Dispatch
        lda #$F0
        pha
        lda #$80 - FAULTY
        pha
        rts ; want write-port: a read of $F07F
        VECTORS
