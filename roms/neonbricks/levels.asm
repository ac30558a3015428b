; Building a level's wall. No level is stored.
;
; A 16-bit Galois shift register starts with SEED above the level's BCD byte.
; After WARM_UP steps, its next 36 bits are the upper left quadrant, row by row
; from the top. The register has the full period, and these constants give each
; of the 99 levels at least 56 bricks.

TAPS            = $E579
SEED            = $9D
WARM_UP         = 12
QUADRANT_WIDTH  = 9
QUADRANT_PLACES = QUADRANT_WIDTH * ROWS / 2

; From each of these levels on, that row is tough.
ToughLevels .byte $03, $08, $16, $24
ToughRows   .byte 5, 2, 7, 0

StartLevel SUBROUTINE
        ldx #WALL_ENTRIES - 1
.clear  lda #0
        sta wall1L,x
        sta wall2L,x
        sta wall2R,x
        sta wall1R,x
        sta bricksLeft
        IF PLUS
        sta drop
        ENDIF
        sta wall0L,x
        txa
        sta wall0R,x
        dex
        bpl .clear

        ldx #TOUGH_ROWS - 1
.tough  lda level
        cmp ToughLevels,x
        bcc .plain
        ldy ToughRows,x
        lda wall0R + ROWS,x
        sta wall0R,y
.plain  dex
        bpl .tough

        lda level
        sta shiftRegister
        lda #SEED
        sta shiftRegister + 1
        ldx #WARM_UP
.warm   jsr NextBit
        dex
        bne .warm
        ldx #START_TUNE
        jsr StartTune
        lda #BUILD
        jmp EnterState

; The wall grows by one place of each quadrant a frame, and then each row in
; turn gets its yellow ball.
Build   SUBROUTINE
        ldx timer
        dex
        txa
        sec
        sbc #QUADRANT_PLACES
        bcs PlaceYellow
        jsr NextBit
        IF PLUS
        jsr PlanCells
        ENDIF
        bcc .done
        txa
        ldx #ROWS
.divide dex
        sbc #QUADRANT_WIDTH
        bcs .divide
        adc #QUADRANT_WIDTH + 1
        tay
        stx brickRow
        jsr AddBrickPair
        lda brickRow
        eor #ROWS - 1
        sta brickRow
        jsr AddBrickPair
.done   jmp RulesDone

; Gives row A a yellow ball, in the first brick at or after a slot that the
; register picks.
PlaceYellow SUBROUTINE
        cmp #ROWS
        bcs .built
        IF PLUS
        ldx game
        cpx #CAPTIVE
        bne .yellow
        jmp PlaceCaptive
.yellow
        ENDIF
        sta brickRow
        jsr NextBit
        jsr NextBit
        lda shiftRegister
        and #$0F
        adc #FIRST_YELLOW
        tay
        lda #YELLOW_SLOTS
        sta temp
.try    cpy #FIRST_YELLOW + YELLOW_SLOTS
        bcc .look
        ldy #FIRST_YELLOW
.look   lda brickRow
        jsr BrickBits
        bne .found
        iny
        dec temp
        bne .try
        beq .done
.found  dey
        tya
        ldx brickRow
        ora wall0L,x
        sta wall0L,x
.done   jmp RulesDone
.built  lda #SERVE
        jmp EnterState

; Adds the bricks in slot Y of brickRow and in its mirror image, which it
; leaves in Y.
AddBrickPair SUBROUTINE
        jsr AddBrick
        tya
        eor #$FF
        clc
        adc #2 * QUADRANT_WIDTH + 2
        tay
AddBrick
        inc bricksLeft
        lda brickRow
        jsr .set
        ldx brickRow
        lda wall0R,x
        and #$0F
.set    jsr BrickBits
        lda wall,x
        ora SlotBits,y
        sta wall,x
        rts

; Steps the shift register, and returns its bit in the carry.
NextBit SUBROUTINE
        lsr shiftRegister + 1
        ror shiftRegister
        bcc .done
        lda shiftRegister
        eor #<TAPS
        sta shiftRegister
        lda shiftRegister + 1
        eor #>TAPS
        sta shiftRegister + 1
.done   rts
