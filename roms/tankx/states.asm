; The states of the game: the title, a run, its crash, and game over.

CRASH_AGE       = 24            ; in fours of frames
RETRY_AGE       = 8             ; so that a last, late shot does not start a game
GAME_OVER_AGE   = 180

; Sets Z if a run is under way and not paused.
IsRunning subroutine
        lda SWCHB
        and #COLOUR_SWITCH
        eor #COLOUR_SWITCH | PLAYING
        eor state
        rts

; Clears Z if the player asks for a new run: by RESET, or by fire on the title or after game over.
WantsRun subroutine
        lda #RESET | FIRE
        ldx state
        beq .ask
        cpx #GAME_OVER
        bne .reset
        ldx stateAge
        cpx #RETRY_AGE
        bcs .ask
.reset  lda #RESET
.ask    and pressed
        rts

AdvanceState subroutine
        jsr Random              ; the moment of each start picks the waves
        inc frame
        lda frame
        and #3
        bne .aged
        inc stateAge
        bne .aged
        dec stateAge
.aged   ldx stateAge
        lda state
        cmp #CRASHED
        beq .crashed
        bcc .done

        cpx #GAME_OVER_AGE
        bcc BurnOut
        lda #TITLE
        beq EnterState
.done   rts

.crashed
        cpx #CRASH_AGE
        bcc BurnOut
        lda #GAME_OVER_TUNE
        ldx newRecord
        beq .tune
        lda #RECORD_TUNE
.tune   jsr StartSound
        lda #GAME_OVER

; Enters state A.
EnterState subroutine
        sta state
        lda #0
        sta frame
        sta stateAge
        rts

; Lets the explosions finish after a crash.
BurnOut subroutine
        jsr BurnWrecks
        jmp FadeFlash

StartRun subroutine
        jsr KeepHighScore
        lda #0
        sta sound
        ldx #RUN_END - RUN_START - 1
.clear  sta RUN_START,x
        dex
        bpl .clear
        jsr ResetPlayer
        jsr ResetBands
        lda #START_SOUND
        jsr StartSound
        lda #PLAYING
        jmp EnterState
