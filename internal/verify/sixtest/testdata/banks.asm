; Two banks with a routine at the same address in each, a Superchip, and a main loop that calls only bank 1's.
        processor 6502
        include vcs.h
        include macro.h
        org $0000
        rorg $F000
        ds 256, 0
        bit $FFF9
Zero    lda #10
        sta $F000
        rts
        org $0FFC
        rorg $FFFC
        .word $F100, $F100

        org $1000
        rorg $F000
        ds 256, 0
        bit $FFF9
One     jmp Start
Start   CLEAN_START
Loop    VERTICAL_SYNC
        ldx #0
.line   sta WSYNC
        dex
        bne .line
.held   lda SWCHB
        lsr
        bcc .held
        lda $80
        beq Loop
Crash   .byte $02
        org $1FFC
        rorg $FFFC
        .word $F100, $F100
