; The dummy read of an RTS in the last byte of the cartridge's RAM falls in the write port. The cartridge is 3E.
        include frame.h
        org 0
        rorg $F000
        ds 6144, $EA
        org 6144
        rorg $F800
Start
        CLEAN_START
        sta $3E
        ldx #7
.copy   lda Code,x
        sta $F7F7 + FAULTY,x
        dex
        bpl .copy
Frame
        SYNC
        jsr $F3F7 + FAULTY
        REST
Code    lda counter
        eor #$F0
        sta colour
        nop
        rts ; want write-port: a read of $F400
        org 8188
        rorg $FFFC
        .word Start, Start
