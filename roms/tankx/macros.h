; Macros: exact timing, formations, and the layout of pictures.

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

; Waits for the end of the blank, and times the picture from there. Ends at cycle 9 of its line 0. Keeps X and Y.
        MAC START_PICTURE
.wait   lda INTIM
        bne .wait
        sta WSYNC               ; cost, total
        sta VBLANK              ; 3   3
        lda #PICTURE_TIME       ; 2   5
        sta TIM64T              ; 4   9
        ENDM

; Tables by formation, with a prefix for their names, as two banks need them.
        MAC FORMATION_TABLES
{1}Members      .byte 1,  2,  2,  3,  2, 1,  3,  1
{1}Spacing      .byte 0, 16, 32, 16, 64, 0, 32,  0      ; columns between members
{1}Bulk         .byte 0,  0,  0,  0,  0, 4,  0, 12      ; the extra radius of a stretched sprite
        ENDM

; The number that is shown for each stage, in BCD.
        MAC STAGE_NUMBERS
.number set 1
        REPEAT LAST_STAGE
        .byte .number / 10 * 16 + .number % 10
.number set .number + 1
        REPEND
        ENDM

; Two rows of the left verge, as it looks: eight cells of four columns. The fourth and fifth must be
; set, to hide the change of background. Lays down PF0 if artColumn is 1, and PF1 if it is 2.
        MAC VERGE
.cells  set {1}
        IF artColumn == 1
        .byte [.cells & $10] * 8 + [.cells & $20] * 2 + [.cells & $40] / 2 + [.cells & $80] / 8
        ELSE
        .byte [.cells & $0F] * 16
        ENDIF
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
