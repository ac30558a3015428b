; A yellow ball whose brick is gone rolls along its row, and hits each brick in its way: to the right in even
; rows, and to the left in odd ones. It lodges in a steel brick, which one hit only cracks.

; Each frame gives one row its turn.
RollYellow SUBROUTINE
        lda timer
        and #ROWS - 1
        sta brickRow
        tax
        lda wall0L,x
        and #$0F
        beq .done
        tay
        iny
        txa
        jsr BrickBits
        bne .done
        iny
        lda brickRow
        lsr
        bcc .roll
        dey
        dey
.roll   sty yellowSlot
        jsr FindBrickInRow
        beq .move
        jsr HitBrick
.move   ldx brickRow
        dec yellowSlot
        lda yellowSlot
        cmp #FIRST_YELLOW - 1
        bcs .set
        lda #0
.set    eor wall0L,x
        and #$0F                ; past the last slot, this leaves 0
        eor wall0L,x
        sta wall0L,x
.done   rts
