; The table of scores, best first.
;
; A score goes in unsigned as soon as its run ends, and again when the player signs it. So two entries are
; the same if they have the same score, and the same initials or one of them has none.

TABLE_END       = [ENTRIES + 1] * ENTRY_BYTES

; Bits of an entry's ENTRY_COPIES: a copy on the SaveKey has its score, or has its initials too.
SCORE_IN_FIRST  = $01
SCORE_IN_SECOND = $02
WHOLE_IN_FIRST  = $04
WHOLE_IN_SECOND = $08
SCORE_IN_EITHER = SCORE_IN_FIRST | SCORE_IN_SECOND
WHOLE_IN_EITHER = WHOLE_IN_FIRST | WHOLE_IN_SECOND

; Offers the run's score to the table, with the initials if C is set. Sets C if it has a place there.
OfferScore subroutine
        ldx #SCORE_BYTES - 1
.copy   lda score,x
        sta candidate,x
        lda #0
        bcc .initial
        lda initials,x
.initial
        sta candidate + ENTRY_INITIALS,x
        dex
        bpl .copy
        inx
        stx candidate + ENTRY_COPIES
        jsr OfferCandidate
        cpx #ENTRIES * ENTRY_BYTES
        bcs .unranked
        lda #1
        sta tableChanged + WRITE
        sec
        rts
.unranked
        clc
        rts

; Merges the candidate into the table. Returns its offset in X, or TABLE_END if it has no place.
OfferCandidate subroutine
        ldx #TABLE_END
        lda candidate
        ora candidate + 1
        ora candidate + 2
        beq .done
        ldx #0
.entry  lda candidate
        cmp table,x
        bne .differs
        lda candidate + 1
        cmp table + 1,x
        bne .differs
        lda candidate + 2
        cmp table + 2,x
        beq .sameScore
.differs
        bcs InsertCandidate
.next   txa
        clc
        adc #ENTRY_BYTES
        tax
        cpx #TABLE_END
        bcc .entry
.done   rts

.sameScore
        lda candidate + ENTRY_INITIALS
        cmp table + ENTRY_INITIALS,x
        bne .otherInitials
        lda candidate + ENTRY_INITIALS + 1
        cmp table + ENTRY_INITIALS + 1,x
        bne .otherInitials
        lda candidate + ENTRY_INITIALS + 2
        cmp table + ENTRY_INITIALS + 2,x
        bne .otherInitials
        lda candidate + ENTRY_COPIES
.note   ora table + ENTRY_COPIES,x
        sta table + ENTRY_COPIES + WRITE,x
        rts

.otherInitials
        lda candidate + ENTRY_INITIALS
        ora candidate + ENTRY_INITIALS + 1
        ora candidate + ENTRY_INITIALS + 2
        bne .signed
        lda candidate + ENTRY_COPIES
        and #SCORE_IN_EITHER
        bpl .note
.signed lda table + ENTRY_INITIALS,x
        ora table + ENTRY_INITIALS + 1,x
        ora table + ENTRY_INITIALS + 2,x
        bne .next
        lda table + ENTRY_COPIES,x
        and #SCORE_IN_EITHER
        ora candidate + ENTRY_COPIES
        sta candidate + ENTRY_COPIES
        bpl StoreCandidate

; Makes room at offset X, and puts the candidate there. Keeps X.
InsertCandidate subroutine
        stx temp
        ldx #TABLE_END - ENTRY_BYTES
        bne .test
.entry  txa
        sec
        sbc #ENTRY_BYTES
        tax
.field  set 0
        REPEAT ENTRY_BYTES
        lda table + .field,x
        sta table + ENTRY_BYTES + .field + WRITE,x
.field  set .field + 1
        REPEND
.test   cpx temp
        bne .entry

StoreCandidate subroutine
.field  set 0
        REPEAT ENTRY_BYTES
        lda candidate + .field
        sta table + .field + WRITE,x
.field  set .field + 1
        REPEND
        rts
