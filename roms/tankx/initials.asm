; Signing a score. Up and down choose a letter, left and right choose an initial, and fire goes
; on to the next, or signs after the last. The initials stay as they are for the next score.

REPEAT_AGE      = 2             ; in eights of frames: when a held stick starts to run through the letters

OnSigning subroutine
        lda pressed
        beq .idle
        ldy #0
        sty stateAge
        sty frame
        and #FIRE | RIGHT
        bne .forward
        bit pressed
        bvs .back
        lda pressed
        bne ChangeLetter

.idle   cpx #SIGNING_AGE
        bcs .leave
        cpx #REPEAT_AGE
        bcc .done
        lda frame
        and #3
        bne .done
        lda held
        bne ChangeLetter
.done   rts

.back   lda cursor
        beq .done
        dec cursor
        bpl Click
.forward
        ldy cursor
        cpy #INITIALS - 1
        bcs .last
        inc cursor
        bne Click
.last   and #FIRE
        beq .done
        jsr FarOfferScore       ; C is set: with the initials
        lda #STAGE_SOUND
        jsr StartSound
.leave  jmp ShowScores

; Steps the initial under the cursor forward if A has UP, and back if it has DOWN.
ChangeLetter subroutine
        ldx cursor
        ldy initials,x
        and #UP | DOWN
        beq .done
        cmp #UP
        beq .next
        dey
        bpl .chosen
        ldy #LETTERS - 1
        bne .chosen
.next   iny
        cpy #LETTERS
        bcc .chosen
        ldy #0
.chosen tya
        sta initials + WRITE,x
        jmp Click
.done   rts

Click subroutine
        lda #CLICK_SOUND
        jmp StartSound
