; A collision register is tested whole.
        include frame.h
        org $F000
Start
        CLEAN_START
Frame
        SYNC
        ldy #$40
        lda CXM0P ; want undriven: CXM0P
        if !FAULTY
        and #$C0
        endif
        beq .miss
        ldy #$80
.miss   sty colour
        bit CXP0FB
        bvc .clear
        inc colour
.clear  lda INPT4
        sta $90
        REST
        VECTORS
