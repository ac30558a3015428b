; The help with the last bricks: a rising ball drifts towards a column that still has one. The same help comes
; after two seconds without a hit, so no path can repeat for ever.

FEW_BRICKS      = 16
DRIFT_FORCE     = 12            ; in 64ths of a pixel a frame, each frame
DRIFT_TOP_STEP  = 140
SLOTS           = 20

Drift   SUBROUTINE
        bit ballBack + 1
        bmi .follow
        bit timer               ; it has counted 128 frames since the last hit
        bmi .search
        lda bricksLeft
        cmp #FEW_BRICKS + 1
        bcc .search
.follow lda ballX               ; the next search starts where the ball is
        lsr
        lsr
        lsr
        bpl .keep

        ; The search tries a column each frame, in the direction of the ball's flight, so aiming still counts.
.search ldy driftSlot
        ldx SlotBytes,y
        lda wall,x
ENTRY   SET 1
        REPEAT ROWS - 1
        ora wall + ENTRY,x
ENTRY   SET ENTRY + 1
        REPEND
        and SlotBits,y
        bne .steer
        lda ballBack
        ora #1
        clc
        adc driftSlot
        cmp #SLOTS
        bcc .keep
        lda ballBack            ; go on from the other side
        and #SLOTS - 1
.keep   sta driftSlot
        rts

        ; Aim to cover an eighth of the way to the column in each frame.
.steer  tya
        asl
        asl
        asl
        ora #[BRICK_WIDTH - BALL_WIDTH] / 2
        sec
        sbc ballX
        eor ballBack
        sta temp                ; the distance, if the ball is on its way there
        ror
        eor ballBack
        bpl .brake              ; it is flying away
        lda ballStep
        lsr
        lsr
        lsr
        cmp temp
        bcs .brake
        lda ballStep
        cmp #DRIFT_TOP_STEP
        bcs .done
        adc #DRIFT_FORCE
        bcc .set
.brake  lda ballStep
        sec
        sbc #DRIFT_FORCE
        bcs .set
        lda ballBack
        eor #$FF
        sta ballBack
        lda #0
.set    sta ballStep
.done   rts
