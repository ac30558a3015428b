; Macros of the kernel.

; Counts this line against the knob, in 6 cycles or 10.
        MAC POLL_KNOB
        bit INPT0
        bmi .charged
        dec knob
.charged
        ENDM

; Spends 5 * {1} + 1 cycles, and leaves X at 0.
        MAC DELAY_X
        ldx #{1}
        ONE_PAGE
.again  dex
        bne .again
        END_PAGE
        ENDM
