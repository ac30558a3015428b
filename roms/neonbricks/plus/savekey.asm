; Loads and saves the table, a few small steps in each frame, in place of the rules.
;
; The SaveKey holds two copies of the record, each in a page of its own. Loading takes the first that is valid.
; Saving writes both, the loaded one last, so that a write which is cut short always leaves a valid copy.
; The table is loaded again after each game, since the key may have changed or an emulator gone back in time.

KEY_AREA        = $3200
COPY_BIT        = $40           ; of the address: which copy
RECORD_FORMAT   = $B1
EEPROM_WRITE    = $A0
EEPROM_READ     = $A1
STEP_TIME       = 18            ; the timer's lowest value at which a step may start

; keyStep is an offset into this list.
KeySteps
        .word KeyDone
LOAD_TABLE = . - KeySteps
        .word StartLoading
LOAD_COPY = . - KeySteps
        .word SelectChip, SendAddressHigh, SendAddressLow, SelectToRead, ReceiveByte, AdoptRecord
OFFER_SCORES = . - KeySteps
        .word ForgetUnsigned, OfferScore, OfferOtherScore, SaveIfChanged
SAVE_TABLE = . - KeySteps
        .word StartSaving
SAVE_COPY = . - KeySteps
        .word SelectChip, SendAddressHigh, SendAddressLow, SendByte, EndCopy

NextStep SUBROUTINE
        lda keyStep
        clc
        adc #2
GoToStep                        ; A
        sta keyStep + WRITE

; Takes steps for as long as there is time.
ServeSaveKey SUBROUTINE
        lda INTIM
        cmp #STEP_TIME
        bcc .done
        ldx keyStep
        lda KeySteps,x
        sta stepRoutine
        lda KeySteps + 1,x
        sta stepRoutine + 1
        jmp (stepRoutine)
.done   jmp KeyDone

StartLoading SUBROUTINE
        lda #0
        sta keyCopy + WRITE
        beq NextStep

SelectChip SUBROUTINE
        lda #RECORD_FORMAT
        sta record + WRITE
        sta recordSums + WRITE
        sta recordSums + 1 + WRITE
        lda #0
        sta keyCount + WRITE
        lda #EEPROM_WRITE
        bne CallChip
SelectToRead
        lda #EEPROM_READ
CallChip
        jsr I2CStart
        bcc NextStep
        jsr I2CStop             ; there is no SaveKey, and the table lasts until power-off
        lda keyStep
        cmp #SAVE_TABLE
        lda #OFFER_SCORES
        bcc GoToStep
EndSteps
        lda #0
        beq GoToStep

SendAddressHigh SUBROUTINE
        lda #>KEY_AREA
        bne .send
SendAddressLow
        lda keyCopy
.send   jsr I2CSend
        jmp NextStep

; The last byte is not acknowledged, and nor is a first one that shows the copy to be blank or foreign.
ReceiveByte SUBROUTINE
        lda #$FF
        jsr I2CExchange
        ldx keyCount
        lda temp
        sta loadedRecord + WRITE,x
        jsr CountByte
        bcs .last
        lda loadedRecord
        cmp #RECORD_FORMAT
        bne .last
        clc
        jsr I2CBit
        jmp ServeSaveKey
.last   sec
        jsr I2CBit
        jsr I2CStop
        jmp NextStep

; Counts byte A, which is byte X of the record, and adds it to the sums unless it is one of them. Sets C if it was
; the last.
CountByte SUBROUTINE
        cpx #recordSums - record
        bcs .count
        adc recordSums
        sta recordSums + WRITE
        clc
        adc recordSums + 1
        sta recordSums + 1 + WRITE
.count  inx
        stx keyCount + WRITE
        cpx #RECORD_BYTES
        rts

AdoptRecord SUBROUTINE
        lda keyCount
        cmp #RECORD_BYTES
        bne .invalid
        lda loadedRecord + RECORD_BYTES - 2
        cmp recordSums
        bne .invalid
        lda loadedRecord + RECORD_BYTES - 1
        cmp recordSums + 1
        bne .invalid
        ldx #TABLE_BYTES - 1
.copy   lda loadedRecord + table - record,x
        sta table + WRITE,x
        dex
        bpl .copy
.done   jmp NextStep
.invalid
        lda keyCopy
        bne .done
        lda #COPY_BIT
        sta keyCopy + WRITE
        lda #LOAD_COPY
        jmp GoToStep

StartSaving SUBROUTINE
        lda #2
        sta keyCopiesLeft + WRITE
        jsr OtherCopy
        jmp NextStep

SendByte SUBROUTINE
        ldx keyCount
        lda record,x
        jsr I2CSend
        ldx keyCount
        lda record,x
        jsr CountByte
        bcs .last
        jmp ServeSaveKey
.last   jmp NextStep

; The chip is deaf for 5 ms after a write, so this frame takes no further step.
EndCopy SUBROUTINE
        jsr I2CStop
        ldx keyCopiesLeft
        dex
        stx keyCopiesLeft + WRITE
        beq .step
        jsr OtherCopy
        ldx #SAVE_COPY
.step   stx keyStep + WRITE
        jmp KeyDone

OtherCopy SUBROUTINE
        lda keyCopy
        eor #COPY_BIT
        sta keyCopy + WRITE
        rts
