; The shape of a run: the ground scrolls, bands come in, a boss ends each stage, and the eighth leads to the ending.

HARD_HEAD_START = 3             ; the level is the stage, plus this on difficulty A
WAVE_POINTS     = 5             ; times the gear
ENDING_POINTS   = 10000

SetLevel subroutine
        lda stage
        bit SWCHB               ; V is the left difficulty switch
        bvc .limit
        clc
        adc #HARD_HEAD_START
.limit  cmp #LAST_LEVEL
        bcc .done
        lda #LAST_LEVEL
.done   sta level
        rts

ScrollGround subroutine
        lda scroll
        clc
        adc velocity
        sta scroll
        lsr
        lsr
        lsr
        tax
        sec
        sbc scrollLine
        and #BAND_LINES - 1
        sta moved
        stx scrollLine
        rts

; A new band takes two frames: one to come in empty, and one to be filled.
; Sets C in both, as they have little time to spare. Needs moved from ScrollGround.
MakeWaves subroutine
        lda bandMaxX
        beq .fill
        lda scrollLine
        cmp moved
        bcc .advance
        clc
        rts
.advance
        jsr CountWave
        jsr FarAdvanceBands
        sec
        rts
.fill   jsr FarFillBand
        sec
        rts

; The road pays nothing while a boss is on it.
CountWave subroutine
        inc wave
        lda bossPhase
        bne .done
        lda #WAVE_POINTS
        jsr AwardPoints
        lda wave
        cmp #WARNING_WAVE
        bne .warned
        lda #SIREN_SOUND
        jmp StartSound
.warned cmp #STAGE_WAVES
        bne .done
        jmp StartBoss
.done   rts

NextStage subroutine
        lda #NO_BOSS
        sta bossPhase
        sta wave
        sta sound               ; the last blast gives way to the bugle
        lda #FLASH_TIME
        sta flash
        ldx stage
        inx
        cpx #LAST_STAGE
        bcc .numbered
        ldx #LAST_STAGE - STAGES
.numbered
        stx stage
        txa
        and #STAGES - 1
        beq .ending
        lda #STAGE_SOUND
        jmp StartSound

.ending lda owed
        clc
        adc #<ENDING_POINTS
        sta owed
        lda owed + 1
        adc #>ENDING_POINTS
        sta owed + 1
        lda #FULL_TANK
        sta fuel
        lda #VICTORY_STEP
        sta musicStep
        lda #ENDING
        jmp EnterState
