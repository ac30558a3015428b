; Of two banks, the first has no stub.
        include frame.h
        org $E000
        rorg $F000
        if FAULTY
        jmp * ; want start-bank: start bank 0
        else
        bit $FFF9
        endif
        org $EFFC
        rorg $FFFC
        .word $F000, $F000
        org $F000
        rorg $F000
Start
        bit $FFF9
        lda INTIM
        tay
        CLEAR_BELOW $FF
        sty colour
Frame
        SYNC
        REST
        org $FFFC
        rorg $FFFC
        .word Start, Start
