; An unset flag decides a branch that shows only in RAM.
        include frame.h
total   = $82
flag    = $F0
TOP     = $F1 - FAULTY
        org $F000
Start
        CLEAR_BELOW TOP
Frame
        SYNC
        lda flag ; want unset: total ($82) ends up different
        beq .skip
        inc total
.skip
        REST
        VECTORS
