; The stack pointer is never set.
        include frame.h
        org $F000
Start
        ldx #0
        txa
.clear  sta 0,x
        inx
        bne .clear
        if !FAULTY
        dex
        txs
        endif
Frame
        SYNC
        jsr Nothing ; want unset: the stack pointer
        REST
Nothing rts
        VECTORS
