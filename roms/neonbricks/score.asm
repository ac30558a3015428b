; Points, and the counters that are kept in BCD.

; By the score's hundreds digit: the last two digits that make it a multiple of 250, or $FF for none.
Milestones
        .byte $00, $FF, $50, $FF, $FF, $00, $FF, $50, $FF, $FF

; Scores a brick of row Y: 1 point in the lower half of the wall, and 2 in the upper. Every 250 earn a ball.
ScoreBrick SUBROUTINE
        ldx #2
        sed
        sec
.digits lda score,x
        adc #0
        sta score,x
        dex
        bpl .digits
        cld
        lda score + 1
        and #$0F
        tax
        lda score + 2
        cmp Milestones,x
        bne .next
        ldx #EXTRA_TUNE
        jsr StartTune
        ldx #lives
        jsr CountUpTo99
.next   tya
        sec
        sbc #ROWS / 2
        tay
        bcs ScoreBrick
        rts

CountUpTo99 SUBROUTINE          ; the BCD byte at address X
        lda 0,x
        cmp #$99
        beq Counted

; Adds 1 to the BCD byte at address X, and returns it.
CountUp sed
        clc
        lda 0,x
        adc #1
        cld
        sta 0,x
Counted rts
