; A loop that never ends.
        include frame.h
        org $F000
Start
        CLEAN_START
Frame
        SYNC
        lda counter
        cmp #20
.stuck  if FAULTY
        beq .stuck ; want no-vsync: 30 seconds
        endif
        REST
        VECTORS
