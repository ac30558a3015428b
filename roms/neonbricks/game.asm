; The states of a game, and the switches that change them.

FIRST_BALLS     = 3
SERVE_WAIT      = 240           ; frames until the ball serves itself
INTERLUDE       = 90            ; frames after a lost ball or a cleared wall
OVER_DEAF       = 45            ; frames in which fire does not start a new game
REPEAT_WAIT     = 30            ; frames until a held SELECT repeats
REPEAT_PERIOD   = 6 + 6 * PLUS
LAST_CHOICE     = $48           ; the highest level that SELECT offers; after 99 come those past it again

; One frame of the rules. It and the states end at RulesDone.
RunRules SUBROUTINE
        IF PLUS
        jmp RunPlusRules
ObeySwitches                    ; A is what was pressed
        ELSE
        jsr ReadButtons
        ENDIF
        lsr                     ; RESET
        bcs NewGame
        lsr                     ; SELECT
        bcs Select
        lda SWCHB
        and #COLOUR_SWITCH
        bne .run
        sta AUDV0
        sta AUDV1
        jmp RulesDone

.run    jsr PlaySounds
        jsr AgeSpark
        inc timer
        IF PLUS
        lda game
        cmp #CAPTIVE
        bne .paced
        lda state
        cmp #TITLE
        bcs .paced
        jsr PaceCaptives
        jsr PayPoint
.paced
        ENDIF
        ldx state
        IF PLUS
        cpx #SIGN
        beq .paddle
        ENDIF
        cpx #OVER               ; their messages leave no time to poll the knob
        bcs .state
.paddle jsr MovePaddle
.state  ldx state
        lda StatesHigh,x
        pha
        lda StatesLow,x
        pha
        rts

; The routine of each state, less the 1 that RTS adds. {1} is the shift that picks its high or its low byte.
        MAC STATES
        .byte <[[Build - 1] >> {1}], <[[Serve - 1] >> {1}], <[[Play - 1] >> {1}]
        .byte <[[Lost - 1] >> {1}], <[[Cleared - 1] >> {1}]
        IF PLUS
        .byte <[[Swap - 1] >> {1}]
        ENDIF
        .byte <[[Over - 1] >> {1}], <[[Title - 1] >> {1}]
        IF PLUS
        .byte <[[Table - 1] >> {1}], <[[Sign - 1] >> {1}]
        ENDIF
        ENDM
StatesLow  STATES 0
StatesHigh STATES 8

NewGame SUBROUTINE
        IF PLUS
        jsr TakeChoice
StartGame
        jsr PrepareGame
        ENDIF
        jsr ResetProgress
        sta score
        sta score + 1
        sta score + 2
        jmp StartLevel

; SELECT leaves a game for the title, and there chooses the first level.
Select  SUBROUTINE
        lda state
        cmp #TITLE
        bne BackToTitle
        lda #0
        IF PLUS
        jmp PressSelect
        ENDIF
NextFirstLevel
        sta timer
        ldx #firstLevel
        jsr CountUp
        cmp #LAST_CHOICE + 1
        bcc .chosen
        lda #1
        sta firstLevel
.chosen sta level
        ldx #WALL_SOUND
        jsr StartEffect
        jmp RulesDone

BackToTitle
        jsr ShowTitle
        jmp RulesDone

        IF !PLUS                ; Plus has these two states in plus/screens.asm
Over    SUBROUTINE
        lda timer
        beq BackToTitle
        cmp #OVER_DEAF
        bcc Done
AwaitFire
        bit pressed
        bmi NewGame
        bpl Done

Title   SUBROUTINE
        lda held
        and #SELECT_SWITCH
        beq AwaitFire
        lda #REPEAT_WAIT - REPEAT_PERIOD
        ldx timer
        cpx #REPEAT_WAIT
        bcs NextFirstLevel
        bcc AwaitFire
        ENDIF

Cleared SUBROUTINE
        lda timer
        cmp #INTERLUDE
        bcc Done
        ldx #level
        jsr CountUp
        bcc .start
        lda #LAST_CHOICE + 1
        sta level
.start  jmp StartLevel

Lost    SUBROUTINE
        lda timer
        cmp #INTERLUDE
        bcc Done
        IF PLUS
        jmp EndTurn
ServeOrEnd
        ENDIF
        lda #SERVE
        ldx lives
        bne EnterState
        ldx #OVER_TUNE
        jsr StartTune
        IF PLUS
        lda #0                  ; the message needs the whole of the lower zone
        sta drop
        ENDIF
        lda #OVER
EnterState                      ; A
        sta state
        lda #0
        sta timer
Done    jmp RulesDone

; The ball rides on the paddle, and leaves towards the middle of the field.
Serve   SUBROUTINE
        jsr PaddleMiddle
        sec
        sbc #BALL_WIDTH / 2
        sta ballX
        lda #REST_Y
        sta ballY
        bit pressed
        bmi .launch
        lda timer
        cmp #SERVE_WAIT
        bcc Done
.launch lda #0
        sta rally
        ldy #SECTIONS / 2 + 1
        lda ballX
        cmp #80 - BALL_WIDTH / 2
        bcc .aim
        ldy #SECTIONS / 2 - 2
.aim    jsr LeavePaddle
        lda #PLAY
        bne EnterState

; A frame has time for the ball or the shot to hit a brick, and the shot waits if both would.
; A rolling yellow ball misses its turn in the rare frame that has no time left for it.
ROLL_TIME = 17 - 2 * PLUS
Play    SUBROUTINE
        lda #0
        sta struck
        IF PLUS
        ldx game
        beq PlayClassic
        dex
        bne .captive
        jmp PlayCreep
.captive
        jmp PlayCaptive
PlayClassic
        ENDIF
        jsr FlyBall
        jsr MoveShot
        lda INTIM
        cmp #ROLL_TIME
        bcc PlayDrift
        jsr RollYellow
PlayDrift
        lda struck
        bne JudgePlay
        jsr Drift

JudgePlay SUBROUTINE
        lda bricksLeft
        beq .cleared
        lda ballY
        cmp #LOST_Y
        bcs Done

LoseBall                        ; with the carry clear
        sed
        lda lives
        sbc #0
        sta lives
        cld
        lda #0
        sta shots
        ldx #LOST_TUNE
        ldy #LOST
        bne .end
.cleared
        ldx #CLEARED_TUNE
        ldy #CLEARED
.end    jsr StartTune
        jsr HideObjects
        tya
        jmp EnterState

; The title shows the best score since power-on.
ShowTitle SUBROUTINE
        jsr ResetProgress
        sta timer
        IF !PLUS
        ldx #2
.score  lda best,x
        sta score,x
        dex
        bpl .score
        ENDIF
        lda #TITLE
        sta state
        lda #LARGEST_PADDLE
        sta paddleSize
        lda #80 - [LARGEST_PADDLE + 3] * 2
        sta paddleX
        sta ballX               ; hidden, but the kernel places it
        IF PLUS
        jmp PrepareTitle
        ELSE
        ldx #TITLE_TUNE
        jmp StartTune
        ENDIF

; Keeps the score if it is the best, and sets what a game starts with. Returns
; with A at 0.
ResetProgress SUBROUTINE
        IF !PLUS
        lda best + 2
        cmp score + 2
        lda best + 1
        sbc score + 1
        lda best
        sbc score
        bcs .kept
        ldx #2
.keep   lda score,x
        sta best,x
        dex
        bpl .keep
.kept
        ENDIF
        lda firstLevel
        sta level
        lda #FIRST_BALLS
        sta lives
        lda #0
        sta shots
HideObjects
        lda #HIDDEN_Y
        sta ballY
        sta shotY
        IF PLUS
        sta otherBallY + WRITE
        ENDIF
        rts
