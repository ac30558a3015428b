; Crossings that are meant, or that change nothing: a read that always crosses to take five cycles, and a table across
; a page whose colours are written in the horizontal blank.
        include frame.h
        org $F000
Start
        CLEAN_START
        lda #$FF
        sta GRP0
        sta COLUP0
Frame
        SYNC
        lda counter
        sta WSYNC
        cmp #1 ; a count of 0 leaves the carry clear, and so gives the one index that does not cross
.divide sbc #15
        bcs .divide
        tay
        lda Fine - $F1,y
        sta HMP0
        sta RESP0
        WAIT
        ldy #40
.line   sta WSYNC
        lda Colours,y
        sta COLUBK
        dey
        bne .line
        PICTURE -39
        jmp Frame
        org $F200
Fine    ds 15, $10
        org $F2F0
Colours ds 20, $44
        ds 21, $86
        VECTORS
