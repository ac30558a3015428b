; What Plus adds to the kernel's bank: the title's choices, the way to the table's kernel, and a quicker score.

TABLE_BOTTOM    = 2             ; blank lines below the table

PlayerColours                   ; of the ball and the frame
        .byte ICE, PINK | $C

; For CHOOSE_CHARGE_LINE. After the lower zone come STATUS_POLLS lines, and then those of the overscan and the sync.
STATUS_POLLS    = 19
EARLY_CHARGE    = KNOB_LINES - STATUS_POLLS
LATE_CHARGE     = EARLY_CHARGE - OVERSCAN_LINES - 3
ChargeLines                     ; by state, or 0 to go by the game; the title has a short lower zone
        ds OVER, 0
        .byte LATE_CHARGE, FLOOR_LINES - 1, LATE_CHARGE, LATE_CHARGE
GameChargeLines
        .byte LATE_CHARGE, LATE_CHARGE, EARLY_CHARGE

GamePictures
        .byte CLASSIC_NAME, CREEP_NAME, CAPTIVE_NAME
PlayersPictures
        .byte ONE_PLAYER, TWO_PLAYERS

DrawChoices SUBROUTINE
        sta WSYNC
        ldy #PLUS_NAME
        jsr DrawPicture
        SKIP_LINES 7
        lda choice
        lsr
        tax
        ldy GamePictures,x
        jsr DrawPicture
        lda choice
        and #1
        tax
        ldy PlayersPictures,x
        jmp DrawPicture

; Draws the title or the table in place of the sky and the wall. A is the state.
DrawScreen SUBROUTINE
        cmp #TITLE
        bne .table
        jmp DrawTitle
.table  PREPARE_FOR_PICTURE
        jmp FarDrawTable
EndTable
        jsr EndText
        SKIP_LINES TABLE_BOTTOM
        jmp DrawFloor

; Does for the score what PointAtDigits does, in half the time, which the rules of Plus need.
        MAC POINT_AT_SCORE
        ldx #>Digits
PLACE   SET 0
        REPEAT 5
        lda score + 2 - PLACE / 2
        IF PLACE & 1
        and #$F0
        lsr
        ELSE
        and #$0F
        asl
        asl
        asl
        ENDIF
        adc #<Digits
        sta digitPointers + 2 * PLACE
        stx digitPointers + 2 * PLACE + 1
PLACE   SET PLACE + 1
        REPEND
        ENDM
