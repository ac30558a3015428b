; Macros: bank switching, scores, exact timing, and the layout of pictures.

HOTSPOT         = $1FF6
GATES           = $FB0                  ; offset in every bank

; Each bank has its own addresses ($9000, $B000, $D000, $F000), so a label names one place.
        MAC BEGIN_BANK
        org {1} * $1000
        rorg $9000 + {1} * $2000
        ENDM

; Every bank ends with the same gates, so the processor carries on in step when
; one of them changes the bank under it. Only the rules bank calls the others.
        MAC END_BANK
        org {1} * $1000 + GATES
        rorg $9000 + {1} * $2000 + GATES
        GATE {1}, FIELD_BANK, DrawField
        GATE {1}, PANEL_BANK, DrawDashboard
        GATE {1}, PANEL_BANK, DrawTitle
        GATE {1}, DEVICE_BANK, PlaySounds
        GATE {1}, DEVICE_BANK, ServeSaveKey
.powerOn
        bit HOTSPOT + RULES_BANK
        jmp PowerOn
        org {1} * $1000 + $FFC
        rorg $9000 + {1} * $2000 + $FFC
        .word .powerOn, .powerOn
        ENDM

; GATE bank being built, bank of the routine, routine: defines FarROUTINE.
        MAC GATE
        IF {1} == RULES_BANK
Far{3}
        ENDIF
        bit HOTSPOT + {2}
        jsr {3}
        bit HOTSPOT + RULES_BANK
        rts
        ENDM

; Skips to the next page unless this many bytes fit in the present one.
        MAC ROOM_FOR
        IF [. & $FF] + [{1}] > $100
        align $100
        ENDIF
        ENDM

; From cycle 6 of a line, puts object {1} (0 is player 0) at column A once HMOVE is
; struck. A missile or the ball lands one column to the left. Ends by cycle 68.
        MAC PLACE_OBJECT
        sec                     ; 2   8
        WAIT_FOR_COLUMN         ; 12 20  and 5 more for every 15 columns
        sta RESP0 + {1}         ; 3  23
        asl                     ; 2  25
        sta HMP0 + {1}          ; 3  28
        ENDM

; Clears C if score {1} is less than score {2}.
        MAC COMPARE_SCORES
        lda {1} + 2
        cmp {2} + 2
        lda {1} + 1
        sbc {2} + 1
        lda {1}
        sbc {2}
        ENDM

; Copies score {1} to {2}.
        MAC COPY_SCORE
        ldx #SCORE_BYTES - 1
.copy   lda {1},x
        sta {2},x
        dex
        bpl .copy
        ENDM

; SLEEP in fewer bytes, for 0 cycles or more than 1. It uses a byte of the stack.
        MAC IDLE
idleLeft set {1}
        REPEAT 4
        IF idleLeft == 7 || idleLeft > 8
        php
        plp
idleLeft set idleLeft - 7
        ENDIF
        REPEND
        IF idleLeft
        SLEEP idleLeft
        ENDIF
        ENDM

; A row of a picture, as four bytes. The kernels want each in a table of its own, so
; a file of these is included once for each value of artColumn, from 1.
        MAC ART
        IF artColumn == 1
        .byte {1}
        ENDIF
        IF artColumn == 2
        .byte {2}
        ENDIF
        IF artColumn == 3
        .byte {3}
        ENDIF
        IF artColumn == 4
        .byte {4}
        ENDIF
        ENDM
