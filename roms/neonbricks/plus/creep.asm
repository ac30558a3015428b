; Creep: the wall comes down a line at a time. A brick that reaches the red line costs a ball.

CREEP_PERIOD    = 64            ; frames to a line, less one for every four of the level read as a binary byte
WARNING_DROP    = MOST_DROP - ROW_PITCH

PlayCreep SUBROUTINE
        dec clock
        bpl .play
        lda level
        lsr
        lsr
        eor #$FF
        clc
        adc #CREEP_PERIOD
        sta clock
        lda drop
        cmp #MOST_DROP
        bcs .line

        ; A ball in the wall or above it moves with it, so that it never ends up inside a brick.
        adc ballY
        cmp #WALL_Y - BALL_HEIGHT
        bcc .lower
        dec ballY
.lower  inc drop
        lda drop
        cmp #WARNING_DROP
        bcc .play
        ldx #WARNING_SOUND
        jsr StartTune
.play   jmp PlayClassic

.line   lda wall0L
        ora wall0R
        and #$F0
        ora wall1L
        ora wall2L
        ora wall2R
        ora wall1R
        beq DropLowestRow
        lda #0                  ; the wall goes back up
        sta drop
        clc
        jmp LoseBall

; The lowest row is empty, so the others move down an entry and the wall up a row, which leaves every brick where
; it was. That takes all of this frame's time.
DropLowestRow SUBROUTINE
        ldx #0
.row
PART    SET wall
        REPEAT 6
        lda PART + 1,x
        sta PART,x
PART    SET PART + WALL_ENTRIES
        REPEND
        and #$0F                ; of wall0R: a row that is not tough names its own entry
        cmp #ROWS
        bcs .next
        dec wall0R,x
.next   inx
        cpx #ROWS - 1
        bcc .row

        lda #0
        sta wall0L,x
        sta wall1L,x
        sta wall2L,x
        sta wall2R,x
        sta wall1R,x
        stx wall0R + ROWS - 1
        sta clock               ; the step that was due comes in the next frame
        lda #MOST_DROP - ROW_PITCH
        sta drop
        jmp RulesDone
