; The states of the game, and what leads from one to the next.
;
; Left alone, the title leads to the demonstration, that to the scores, and those back to the title.
; A run leads through its crash and game over to the scores, by way of signing if it earned a place.

; In eights of frames.
TITLE_AGE       = 150
DEMO_AGE        = 225
SCORES_AGE      = 60
SIGNING_AGE     = 225           ; without a touch of the controls
ENDING_AGE      = 15            ; before fire is heeded
CRASH_AGE       = 12
RETRY_AGE       = 4             ; so that a last, late shot does not dismiss game over
RANKED_AGE      = 24
GAME_OVER_AGE   = 75

; Values of outcome.
UNRANKED        = 1
RANKED          = $80

; Sets Z if a run is under way and not paused.
IsRunning subroutine
        lda SWCHB
        and #COLOUR_SWITCH
        eor #COLOUR_SWITCH | PLAYING
        eor state
        rts

AdvanceState subroutine
        inc seed + 1            ; the timing of all that the player does picks the waves
        inc frame
        lda frame
        and #7
        bne .aged
        inc stateAge
        bne .aged
        dec stateAge
.aged   lda pressed
        lsr                     ; C is RESET
        bcs AbandonRun
        ldx state
        lda StatesHigh,x
        pha
        lda StatesLow,x
        pha
        ldx stateAge
        lda pressed
        and #FIRE
        rts

; Each of these starts with the state's age in X, and Z clear if fire has just been pressed.
        MAC STATE_ROUTINES
        .byte {1}[OnTitle - 1], {1}[OnScores - 1], {1}[OnSigning - 1], {1}[OnEnding - 1]
        .byte {1}[OnPlaying - 1], {1}[OnCrashed - 1], {1}[OnGameOver - 1]
        ENDM
StatesLow
        STATE_ROUTINES <
StatesHigh
        STATE_ROUTINES >

; RESET starts a new run at once. The score of the old one goes into the table unsigned.
AbandonRun subroutine
        lda outcome
        ora demo
        bne StartRun
        clc
        jsr FarOfferScore

StartRun subroutine
        lda #0
        sta sound
        ldx #[RUN_END - RUN_START - 1] / 2
.clear  sta RUN_START,x         ; two at a time, as the frame has little to spare
        sta RUN_START + [RUN_END - RUN_START] / 2,x
        dex
        bpl .clear
        jsr ResetPlayer
        jsr FarResetBands
        lda #START_SOUND
        jsr StartSound
        lda #PLAYING

; Enters state A. Keeps X.
EnterState subroutine
        sta state
        lda #0
        sta frame
        sta stateAge
        rts

OnTitle subroutine
        bne StartRun
        lda pressed
        bne ShowScores
        cpx #TITLE_AGE
        bcc .done
        jmp StartDemo
.done   rts

ShowScores subroutine
        lda #SCORES
        bne EnterState

OnScores subroutine
        bne StartRun
        lda pressed
        bne .leave
        cpx #SCORES_AGE
        bcc .done
.leave  lda #TITLE
        beq EnterState
.done   rts

OnEnding subroutine
        beq .count
        cpx #ENDING_AGE
        bcc .count
        lda #0
        sta musicStep
        lda #PLAYING
        bne EnterState
.count  jmp CountPoints

OnPlaying subroutine
        ldy demo
        beq .play
        tay
        bne StartRun
        lda pressed
        bne ShowScores
        cpx #DEMO_AGE
        bcs ShowScores
.play   jsr IsRunning
        bne .done
        jmp PlayFrame
.done   rts

OnCrashed subroutine
        cpx #CRASH_AGE
        bcc BurnOut
        lda demo
        bne ShowScores
        lda outcome
        beq BurnOut
        asl                     ; C is RANKED
        lda #GAME_OVER_TUNE
        bcc .tune
        lda #RECORD_TUNE
.tune   jsr StartSound
        lda #GAME_OVER
        bne EnterState

; Lets the explosions finish, and offers the score to the table as soon as it has been counted.
; It goes in unsigned, so that it is safe on the SaveKey even if the player never signs it.
BurnOut subroutine
        jsr BurnWrecks
        jsr FadeFlash
        lda owed
        ora owed + 1
        beq .counted
        jmp CountPoints
.counted
        lda outcome
        ora demo
        bne .done
        clc
        jsr FarOfferScore
        lda #UNRANKED
        bcc .judged
        lda #RANKED
.judged sta outcome
.done   rts

OnGameOver subroutine
        cpx #RETRY_AGE
        bcc .done
        bit outcome
        bmi .ranked
        tay
        beq .wait
        jmp StartRun
.wait   cpx #GAME_OVER_AGE
        bcc .done
        jmp ShowScores
.ranked tay
        bne .sign
        cpx #RANKED_AGE
        bcc .done
.sign   lda #0
        sta cursor
        lda #SIGNING
        jmp EnterState
.done   rts
