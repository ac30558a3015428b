; An unset byte is first read long after start-up, and only two of its values matter.
        include frame.h
bonus   = $F0
TOP     = $F1 - FAULTY
        org $F000
Start
        CLEAR_BELOW TOP
Frame
        SYNC
        lda counter
        cmp #40
        bne .plain
        lda bonus ; want unset: With the value $42 at power-on, the picture of frame 40
        lsr
        cmp #$21
        bne .plain
        sta colour
.plain
        REST
        VECTORS
