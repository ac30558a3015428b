; Only RAM is cleared, and not the TIA's registers.
        include frame.h
        org $F000
Start
        ldx #$FF ; want unset: GRP0
        lda #0
.clear  sta 0,x
        dex
        if FAULTY
        bmi .clear
        else
        bne .clear
        endif
Frame
        SYNC
        REST
        VECTORS
