; Loads and saves the table, a small step at a time, in whatever is left of each blank and overscan.
;
; The SaveKey's scratch area has four pages. The first two each start with a record of format 1, and the
; other two each hold a copy of the table. Loading merges every valid record into the table. Saving replaces
; the older copy, so a write that is cut short cannot harm the newer one. Every save loads first, as the
; key may have changed: it may be a new one, or an emulator may have gone back in time.

SCRATCH_AREA    = $3000
EEPROM_WRITE    = $A0
EEPROM_READ     = $A1

; The timer's lowest value at which a step may start: time for the step, and for what follows it.
OVERSCAN_DEADLINE = 13
SCREEN_DEADLINE = 15
FIELD_DEADLINE  = 31
MERGE_TIME      = 3             ; MergeRecord needs this much more than any other step

; For each record: the low byte of its address, and what finding an entry there says about the copies.
RecordAddresses .byte $80, $88, $90, $98, $A0
SECOND_COPY     = . - RecordAddresses
                .byte $C0, $C8, $D0, $D8, $E0
                .byte $00, $40
RECORDS         = . - RecordAddresses
RecordCopies    ds ENTRIES, SCORE_IN_FIRST | WHOLE_IN_FIRST
                ds ENTRIES, SCORE_IN_SECOND | WHOLE_IN_SECOND
                ds 2, 0
; The offset in the table of the entry to save there.
RecordEntries
        REPEAT 2
        .byte 0, ENTRY_BYTES, 2 * ENTRY_BYTES, 3 * ENTRY_BYTES, 4 * ENTRY_BYTES
        REPEND

; keyStep is an offset into this list. It starts at the top at power-on.
KeySteps
        .word StartLoading
LOAD_RECORD = . - KeySteps
        .word SelectChip, SendAddressHigh, SendAddressLow, SelectToRead
        .word ReceiveByte, DecryptStep, MergeRecord, NextRecord
        .word ChooseCopy, SelectChip, SendAddressHigh, SendAddressLow
SAVE_RECORD = . - KeySteps
        .word StartRecord, EncryptStep, SendByte, EndRecord
KEY_REST = . - KeySteps
        .word Rest
KEY_IDLE = . - KeySteps
        .word AwaitChange

; Takes steps for as long as the timer is at A or above.
ServeSaveKey subroutine
        sta keyDeadline
TakeStep
        lda INTIM
        cmp keyDeadline
        bcc .done
        ldx keyStep
        lda KeySteps,x
        sta temp
        lda KeySteps + 1,x
        sta temp + 1
        jmp (temp)
.done   rts

StartLoading subroutine
        lda #0
        sta tableChanged + WRITE
        sta keyRecord
.entry  set table
        REPEAT ENTRIES + 1
        sta .entry + ENTRY_COPIES + WRITE
.entry  set .entry + ENTRY_BYTES
        REPEND
        beq NextStep

SelectChip subroutine
        lda #EEPROM_WRITE
        bne Select
SelectToRead
        lda #EEPROM_READ
Select  jsr I2CStart
        bcc NextStep
        jmp Finish              ; no SaveKey: try again when the table next changes

SendAddressHigh subroutine
        lda #>SCRATCH_AREA
        bne SendAddress
SendAddressLow
        ldx keyRecord
        lda RecordAddresses,x
SendAddress
        jsr I2CSend

NextStep subroutine
        inc keyStep
        inc keyStep
        jmp TakeStep

ReceiveByte subroutine
        lda #$FF
        jsr I2CExchange
        ldx keyCount
        lda temp
        sta record + WRITE,x
        cpx #RECORD_BYTES - 1   ; the last byte is not acknowledged
        jsr I2CBit
        cpx #RECORD_BYTES - 1
        bcc RepeatStep
        jsr I2CStop

; Goes on to the next step once this one has been done eight times.
RepeatStep subroutine
        ldx keyCount
        inx
        txa
        and #7
        sta keyCount
        beq NextStep
        jmp TakeStep

SendByte subroutine
        ldx keyCount
        lda record,x
        jsr I2CSend
        jmp RepeatStep

DecryptStep subroutine
        jsr DecryptRound
        jmp RepeatStep

EncryptStep subroutine
        jsr EncryptRound
        jmp RepeatStep

MergeRecord subroutine
        lda INTIM
        sec
        sbc keyDeadline
        bmi .later
        cmp #MERGE_TIME
        bcs .now
.later  rts
.now    jsr ParseRecord
        bcc NextStep
        ldx keyRecord
        lda RecordCopies,x
        sta candidate + ENTRY_COPIES
        jsr OfferCandidate
        jmp NextStep

NextRecord subroutine
        inc keyRecord
        lda keyRecord
        cmp #RECORDS
        bcs NextStep
        lda #LOAD_RECORD

; Goes on with step A.
GoToStep subroutine
        sta keyStep
        jmp TakeStep

; Ends here if a copy holds the whole table. Otherwise it points keyRecord at the older copy: the one
; that lacks the best entry about which the two differ.
ChooseCopy subroutine
        lda #WHOLE_IN_EITHER
        sta temp
        ldy #0
        ldx #ENTRIES * ENTRY_BYTES
.entry  lda table,x
        ora table + 1,x
        ora table + 2,x
        beq .next
        lda table + ENTRY_COPIES,x
        cpx #ENTRIES * ENTRY_BYTES
        beq .compare            ; the entry that has dropped off need not be saved
        and temp
        sta temp
.compare
        stx temp + 1
        lda table + ENTRY_COPIES,x
        tax
        lda OlderCopy,x
        bmi .same
        tay
.same   ldx temp + 1
.next   txa
        sec
        sbc #ENTRY_BYTES
        tax
        bcs .entry
        sty keyRecord
        lda #KEY_IDLE
        ldx temp
        bne GoToStep
        jmp NextStep

; By ENTRY_COPIES: the first record of the copy that has less of the entry, or -1 if they have the same.
OlderCopy
.copies set 0
        REPEAT 16
.first  set [.copies & SCORE_IN_FIRST] + [.copies & WHOLE_IN_FIRST]
.second set [[.copies & SCORE_IN_SECOND] + [.copies & WHOLE_IN_SECOND]] / 2
        IF .first == .second
        .byte -1
        ELSE
        .byte [.first > .second] * SECOND_COPY
        ENDIF
.copies set .copies + 1
        REPEND

StartRecord subroutine
        ldy keyRecord
        ldx RecordEntries,y
        jsr ComposeRecord
        jmp NextStep

EndRecord subroutine
        ldy keyRecord
        inc keyRecord
        lda RecordEntries,y
        cmp #[ENTRIES - 1] * ENTRY_BYTES
        beq Finish
        lda #SAVE_RECORD
        jmp GoToStep

; The chip is now deaf for 5 ms. A blank may follow an overscan sooner than that, so the next turn is a rest.
Finish subroutine
        jsr I2CStop
        lda #KEY_REST
        sta keyStep
        rts

Rest subroutine
        lda #KEY_IDLE
        sta keyStep
        rts

AwaitChange subroutine
        lda tableChanged
        beq .done
        lda #0
        jmp GoToStep
.done   rts
