; Loads and saves the high score, a byte at a time, in whatever is left of each overscan.
;
; There are two slots, on different pages of the SaveKey's scratch area. Loading takes
; the higher of the valid records, and saving always replaces the other one, so a
; write that is cut short cannot harm the last good record. Every save loads first, as
; the key may have changed: it may be a new one, or an emulator may have gone back in time.

SCRATCH_AREA    = $3000
SECOND_SLOT     = $40
EEPROM_WRITE    = $A0
EEPROM_READ     = $A1
STEP_TIME       = 13            ; the longest step and the way back, in 64 cycles

; keyStep is an offset into this list. It starts at the top at power-on.
KeySteps
        .word FirstSlot
LOAD_SLOT = . - KeySteps
        .word SelectChip, SendAddressHigh, SendAddressLow, SelectToRead
        .word ReceiveByte, DecryptStep, JudgeRecord
        .word StartSaving, EncryptStep
        .word SelectChip, SendAddressHigh, SendAddressLow, SendByte, FinishSaving
KEY_IDLE = . - KeySteps
        .word AwaitRecord

ServeSaveKey subroutine
        lda INTIM
        cmp #STEP_TIME
        bcc .done
        ldx keyStep
        lda KeySteps,x
        sta temp
        lda KeySteps + 1,x
        sta temp + 1
        jmp (temp)
.done   rts

FirstSlot subroutine
        lda #0
        sta stored
        sta stored + 1
        sta stored + 2
        lda #SECOND_SLOT
        sta keySlot
        bne NextStep

SelectChip subroutine
        lda #EEPROM_WRITE
        bne Select
SelectToRead
        lda #EEPROM_READ
Select  jsr I2CStart
        bcc NextStep
        jsr NoteStored          ; no SaveKey: try again with the next high score
        jmp FinishSaving

SendAddressHigh subroutine
        lda #>SCRATCH_AREA
        bne SendAddress
SendAddressLow
        lda keySlot
SendAddress
        jsr I2CSend

NextStep subroutine
        inc keyStep
        inc keyStep
        jmp ServeSaveKey

ReceiveByte subroutine
        lda #$FF
        jsr I2CExchange
        ldx keyCount
        lda temp
        sta record,x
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
        jmp ServeSaveKey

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

; Leaves keySlot at the slot that does not hold the best record.
JudgeRecord subroutine
        jsr OfferRecord
        lda keySlot
        beq .both
        lda #0
        sta keySlot
        lda #LOAD_SLOT
        sta keyStep
        rts
.both   bcc NextStep
        lda #SECOND_SLOT
        sta keySlot
        bne NextStep

StartSaving subroutine
        jsr CompareStored
        bcs .loaded
        jsr NoteStored
        jsr ComposeRecord
        jmp NextStep
.loaded COPY_SCORE stored, highScore
        jmp Idle

; The chip is now deaf for 5 ms, so this is the last step of the frame.
FinishSaving subroutine
        jsr I2CStop
Idle    lda #KEY_IDLE
        sta keyStep
        rts

AwaitRecord subroutine
        jsr CompareStored
        bcs .done
        lda #0
        sta keyStep
.done   rts

; Clears C if the high score beats what is stored.
CompareStored subroutine
        COMPARE_SCORES stored, highScore
        rts

NoteStored subroutine
        COPY_SCORE highScore, stored
        rts
