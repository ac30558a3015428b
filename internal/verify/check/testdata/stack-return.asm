; A subroutine stores over its own return address.
        include frame.h
temp    = $FD + FAULTY
        org $F000
Start
        CLEAN_START
Frame
        SYNC
        jsr Work
        REST
Work    lda #<(Frame - 1)
        sta temp ; want stack: return address
        lda counter
        bne .done
        inc counter
        rts
.done   pla
        pla
        REST
        VECTORS
