; An unset byte is copied at start-up, and only much later does one value of the copy matter.
        include frame.h
level   = $82
saved   = $F0
TOP     = $F1 - FAULTY
        org $F000
Start
        CLEAR_BELOW TOP
        lda saved ; want unset: With the value $63 at power-on, the picture of frame 70
        sta level
Frame
        SYNC
        lda counter
        cmp #70
        bne .plain
        ldx #99
        cpx level
        bne .plain
        stx colour
.plain
        REST
        VECTORS
