; Paths that take two lines on purpose: one is far longer than a line, one starts the next line's writes with no
; WSYNC, and one counts both of its lines.
        include frame.h
        org $F000
Start
        CLEAN_START
Frame
        SYNC
        WAIT
        ldy #10
.long   sty COLUBK
        cpy #5
        bne .sync1
        SLEEP 110
.sync1  sta WSYNC
        dey
        bne .long
        ldy #10
.exact  sty COLUBK
        cpy #5
        bne .sync2
        SLEEP 69
        stx COLUBK
.sync2  sta WSYNC
        dey
        bne .exact
        ldy #10
.counts sty COLUBK
        cpy #5
        bne .sync3
        SLEEP 66
        dey
.sync3  sta WSYNC
        dey
        bne .counts
        PICTURE -31
        jmp Frame
        VECTORS
