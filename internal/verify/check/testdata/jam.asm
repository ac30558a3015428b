; A table in the way of the code.
        include frame.h
        org $F000
Start
        CLEAN_START
Frame
        SYNC
        lda counter
        cmp #20 + !FAULTY * 200
        bne .on
        if FAULTY
        .byte $02 ; want jam: $02
        endif
.on
        REST
        VECTORS
