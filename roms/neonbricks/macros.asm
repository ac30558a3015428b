; Macros of the kernel.

; Counts this line against the knob, in 6 cycles or 10.
        MAC POLL_KNOB
        bit INPT0
        bmi .charged
        dec knob
.charged
        ENDM

; What lies between these two must be in one page, where branches and indexed
; loads take the cycles that the kernel counts.
        MAC ONE_PAGE
PAGE_START SET .
        ENDM
        MAC END_PAGE
        IF [PAGE_START >> 8] != [. >> 8]
            ECHO "A page boundary lies between", PAGE_START, "and", .
            ERR
        ENDIF
        ENDM

; Spends 5 * {1} + 1 cycles, and leaves X at 0.
        MAC DELAY_X
        ldx #{1}
        ONE_PAGE
.again  dex
        bne .again
        END_PAGE
        ENDM
