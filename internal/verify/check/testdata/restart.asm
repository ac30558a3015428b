; A routine returns to the wrong place, where a BRK starts the program again.
        include frame.h
        org $F000
Start
        CLEAN_START
Frame
        SYNC
        jsr Work
        REST
Work
        lda counter
        cmp #30
        bne .done
        if FAULTY
        lda #>Table
        pha
        lda #<Table
        pha
        endif
.done   rts ; want frame-length: strays into bytes that are not code
Table   .byte 0, 0, 0
        VECTORS
