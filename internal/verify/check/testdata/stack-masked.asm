; A variable that the stack has overwritten is read. That is harmless while all its bits are masked off or dropped.
        include frame.h
early   = $FF
        org $F000
Start
        CLEAN_START
        lda #1
        sta early
Frame
        SYNC
        jsr Return ; want stack: early ($FF)
        ldx early
        ldx #0
        lda early
        and #$F0
        tay
        tya
        and #$0F + FAULTY * $10
        sta colour
        REST
Return  rts
        VECTORS
