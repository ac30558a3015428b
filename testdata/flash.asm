; An FA2 cartridge that counts its power-ons in the first byte of its flash, and shows the count in $80.
        processor 6502
        org 0,0
        repeat 7
        rorg $F000
        ds 512
        subroutine
.start  lda #1
        sta $10FF
.load   bit $1FF4
        bvs .load
        ldx $1100
        inx
        stx $1000
        stx $80
        lda #2
        sta $10FF
.save   bit $1FF4
        bvs .save
.frame  lda #2
        sta 0
        sta 2
        lda #0
        sta 0
        tax
.line   sta 2
        dex
        bne .line
        beq .frame
        ds $FFFC-*
        .word .start,.start
        rend
        repend
