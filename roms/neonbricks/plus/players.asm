; Two players take turns, a ball each, and each has a wall of their own.

PreparePlayers SUBROUTINE
        lda #0
        sta player + WRITE
        ldx #PROGRESS_BYTES - 1
.clear  sta otherProgress + WRITE,x
        dex
        bpl .clear
        lda twoPlayers
        beq .done
        lda #FIRST_BALLS
        sta otherLives + WRITE
        lda firstLevel
        sta otherLevel + WRITE
.done   rts

; After a lost ball, the other player goes on if they have a ball left.
EndTurn SUBROUTINE
        lda otherLives
        bne .swap
        jmp ServeOrEnd
.swap   lda #SWAP
        jmp EnterState

; Swaps entry X of the wall's bytes {1} with that of the other player's bytes {2}.
        MAC SWAP_WHOLE
        ldy {1},x
        lda {2},x
        sta {1},x
        tya
        sta {2} + WRITE,x
        ENDM

; The same for the wall's bytes {1} and {2} together. As a brick is two equal bits, {3} needs only one of them.
        MAC SWAP_PACKED
        ldy {3},x
        lda {1},x
        eor {2},x
        and #%01010101
        eor {2},x
        sta {3} + WRITE,x
        tya
        and #%01010101
        sta {1},x
        asl
        ora {1},x
        sta {1},x
        tya
        and #%10101010
        sta {2},x
        lsr
        ora {2},x
        sta {2},x
        ENDM

; The walls change places an entry a frame, from the lowest row up.
Swap    SUBROUTINE
        ldx timer
        dex
        cpx #WALL_ENTRIES
        bcc .entry
        jsr SwapProgress
        lda bricksLeft
        beq .first
        lda #SERVE
        jmp EnterState
.first  jmp StartLevel

.entry  lda otherBricksLeft
        bne .swap
PART    SET 0
        REPEAT 4                ; the second player has no wall before their first turn
        sta otherWall + PART * WALL_ENTRIES + WRITE,x
PART    SET PART + 1
        REPEND
.swap   SWAP_WHOLE wall0L, otherWall
        SWAP_WHOLE wall0R, otherWall + WALL_ENTRIES
        SWAP_PACKED wall1L, wall2L, otherWall + 2 * WALL_ENTRIES
        SWAP_PACKED wall1R, wall2R, otherWall + 3 * WALL_ENTRIES
        jmp RulesDone

SwapProgress SUBROUTINE
        ldx #PROGRESS_BYTES - 1
.next   SWAP_WHOLE progress, otherProgress
        dex
        bpl .next
        lda player
        eor #1
        sta player + WRITE
        rts
