; Points, and the counters that are kept in BCD.

; Adds A points, which are fewer than ten, and a ball at each 250.
AddPoints SUBROUTINE
        sta temp
        sed
        clc
        adc score + 2
        sta score + 2
        lda score + 1
        adc #0
        sta score + 1
        lda score
        adc #0
        sta score
        cld
        ; A multiple of 250 was passed if the score is now less than the points
        ; above 000, 250, 500 or 750.
        lda score + 1
        and #$0F
        cmp #5
        bcc .below500
        sbc #5
.below500
        tax
        lda score + 2
        cpx #0
        beq .passed
        cpx #2
        bne .done
        sbc #$50
.passed cmp temp
        bcs .done
        ldx #EXTRA_TUNE
        jsr StartTune
        ldx #lives
CountUpTo99                     ; the BCD byte at address X
        lda 0,x
        cmp #$99
        bne CountUp
.done   rts

; Adds 1 to the BCD byte at address X, and returns it with its flags.
CountUp SUBROUTINE
        sed
        clc
        lda 0,x
        adc #1
        cld
        sta 0,x
        tax
        rts
