; Follows a two-bit Gray code on the left port. FOLLOW counter, first, second adds a step to counter when the pin
; `first` rises before the pin `second`, and takes one away when it is the other way round.

        mac FOLLOW
        lda SWCHA
        and #{2} | {3}
        tax
        lda #0
        cpx #0
        beq .known
        lda #1
        cpx #{2}
        beq .known
        lda #3
        cpx #{3}
        beq .known
        lda #2
.known  sec
        sbc {1}                 ; the counter's low two bits are the last phase
        and #3
        beq .done
        lsr
        beq .forwards
        dec {1}
        jmp .done
.forwards
        inc {1}
.done
        endm
