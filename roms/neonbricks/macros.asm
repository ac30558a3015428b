; Macros of the kernel.

; Counts this line against the knob, in 6 cycles or 10.
        MAC POLL_KNOB
        bit INPT0
        bmi .charged
        dec knob
.charged
        ENDM

; Lets {1} lines go by without a look at the knob, and leaves X at 0.
        MAC SKIP_LINES
        ldx #{1}
.skip   sta WSYNC
        dex
        bne .skip
        ENDM

; Spends 5 * {1} + 1 cycles, and leaves X at 0.
        MAC DELAY_X
        ldx #{1}
        ONE_PAGE
.again  dex
        bne .again
        END_PAGE
        ENDM

; How the kernel puts a yellow ball at x = {1}: the high bits are for HMP1, and the low bits count turns of a
; delay loop.
        MAC YELLOW_PLACE
TURNS   SET [{1} - 11] / 15
        .byte [[15 * TURNS + 25 - [{1}]] ^ 8] << 4 | TURNS
        ENDM

; Those places for each value of the low bits of wall0L. No yellow ball is 0.
        MAC YELLOW_PLACES
        ds FIRST_YELLOW - 1, 0
SLOT    SET FIRST_YELLOW
        REPEAT YELLOW_SLOTS
        YELLOW_PLACE SLOT * BRICK_WIDTH + 2
SLOT    SET SLOT + 1
        REPEND
        ENDM

; Adds to A the lines by which the wall has crept down. Only Plus has such a wall.
        MAC ADD_DROP
        IF PLUS
        clc
        adc drop
        ENDIF
        ENDM

; Sets the players up for a picture 48 pixels wide, and ends early in the second line after this one.
        MAC PREPARE_FOR_PICTURE
        lda #LEFT_7
        ldx #6
        ldy #5
        jsr PlacePair           ; at pixel 56
        lda #3                  ; three close copies, each byte held back
        sta NUSIZ0
        sta NUSIZ1
        sta VDELP0
        sta VDELP1
        ENDM

; Starts a page in Plus, whose tables are longer.
        MAC PAGE_IN_PLUS
        IF PLUS
        ALIGN 256
        ENDIF
        ENDM

; Plus times the knob on fewer lines, which lie below the lowest wall of Creep. In Captive they come earlier, since the
; other ball takes the overscan. This sets the line of the lower zone after which they start.
        MAC CHOOSE_CHARGE_LINE
        ldx state
        lda ChargeLines,x
        bne .set
        ldx game
        lda GameChargeLines,x
.set    sta chargeLine
        ENDM
