; The steps that put a finished game's scores into the table. Each is saved at once, with dashes for its initials.

; An entry whose signing was given up stays as it is. At power-on there are no scores to offer.
ForgetUnsigned SUBROUTINE
ENTRY   SET table
        REPEAT ENTRIES
        lda ENTRY + ENTRY_DETAILS
        and #GAME_BITS
        sta ENTRY + ENTRY_DETAILS + WRITE
ENTRY   SET ENTRY + ENTRY_BYTES
        REPEND
        lda state
        cmp #TITLE
        bne .offer
        jmp EndSteps
.offer  jmp NextStep

OfferScore SUBROUTINE
        ldx #2
.copy   lda score,x
        sta candidate,x
        dex
        bpl .copy
        ldx player
        bpl OfferCandidate

; With one player the other score is 0, which beats no entry.
OfferOtherScore SUBROUTINE
        ldx #2
.copy   lda otherScore,x
        sta candidate,x
        dex
        bpl .copy
        lda player
        eor #1
        tax

; Puts the score of player X above the first entry that it beats.
OfferCandidate SUBROUTINE
        lda NewDetails,x
        sec
        adc game
        sta candidate + ENTRY_DETAILS
        ldx #0
        stx candidate + ENTRY_INITIALS
        stx candidate + ENTRY_INITIALS + 1
        stx candidate + ENTRY_INITIALS + 2
.find   lda table + 2,x
        cmp candidate + 2
        lda table + 1,x
        sbc candidate + 1
        lda table,x
        sbc candidate
        bcc .found
        txa
        adc #ENTRY_BYTES - 1    ; the carry is set
        tax
        cpx #TABLE_BYTES
        bcc .find
        jmp NextStep

.found  stx temp
        ldx #TABLE_BYTES - ENTRY_BYTES
        bne .test
.lower  dex
        lda table,x
        sta table + ENTRY_BYTES + WRITE,x
.test   cpx temp
        bne .lower
PART    SET 0
        REPEAT ENTRY_BYTES
        lda candidate + PART
        sta table + PART + WRITE,x
PART    SET PART + 1
        REPEND
        lda #SIGN
        sta state
        lda #NO_ENTRY
        sta signEntry + WRITE
        lda #0
        sta signPlace + WRITE
        jmp NextStep

NewDetails                      ; by player
        .byte UNSIGNED, UNSIGNED | SECOND_PLAYER

SaveIfChanged SUBROUTINE
        lda state
        cmp #SIGN
        beq .save
        jmp EndSteps
.save   jmp NextStep
