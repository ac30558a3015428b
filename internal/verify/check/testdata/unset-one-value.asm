; One value in 256 of an unset byte is taken for the sign of a warm start.
        include frame.h
warm    = $F0
TOP     = $F1 - FAULTY
        org $F000
Start
        CLEAR_BELOW TOP
        lda warm ; want unset: With the value $5A at power-on
        cmp #$5A
        beq Frame
        lda #$44
        sta colour
Frame
        SYNC
        REST
        VECTORS
