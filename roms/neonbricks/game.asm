; The states of a game, and the switches that change them.

SERVE_WAIT      = 240           ; frames until the ball serves itself
INTERLUDE       = 90            ; frames after a lost ball or a cleared wall
OVER_DEAF       = 45            ; frames in which fire does not start a new game
REPEAT_WAIT     = 30            ; frames until a held SELECT repeats
REPEAT_PERIOD   = 6
LAST_CHOICE     = $48           ; the highest level that SELECT offers; after 99 come those past it again

; One frame of the rules. It and the states end at RulesDone.
RunRules SUBROUTINE
        jsr ReadButtons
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
        ldx state
        cpx #OVER               ; their messages leave no time to poll the knob
        bcs .state
        jsr MovePaddle
.state  lda state
        asl
        tax
        lda States,x
        sta stateRoutine
        lda States + 1,x
        sta stateRoutine + 1
        jmp (stateRoutine)

States  .word Build, Serve, Play, Lost, Cleared, Over, Title

NewGame SUBROUTINE
        jsr ClearTable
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
NextChoice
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

Over    SUBROUTINE
        lda timer
        beq BackToTitle
        cmp #OVER_DEAF
        bcs AwaitFire
        jmp RulesDone

BackToTitle
        jsr ShowTitle
        jmp RulesDone

Title   SUBROUTINE
        lda held
        and #SELECT_SWITCH
        beq AwaitFire
        lda #REPEAT_WAIT - REPEAT_PERIOD
        ldx timer
        cpx #REPEAT_WAIT
        bcs NextChoice
AwaitFire
        bit pressed
        bmi NewGame
        jmp RulesDone

Cleared SUBROUTINE
        lda timer
        cmp #INTERLUDE
        bcc Done
        ldx #level
        jsr CountUp
        bne .start
        lda #LAST_CHOICE + 1
        sta level
.start  jmp StartLevel

Lost    SUBROUTINE
        lda timer
        cmp #INTERLUDE
        bcc Done
        lda #SERVE
        ldx lives
        bne EnterState
        ldx #OVER_TUNE
        jsr StartTune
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
        sta idleReturns
        ldy #SECTIONS / 2 + 1
        lda ballX
        cmp #80 - BALL_WIDTH / 2
        bcc .aim
        ldy #SECTIONS / 2 - 2
.aim    jsr LeavePaddle
        lda #PLAY
        bne EnterState

; A frame has time to hit one brick. A second hit waits for the next.
Play    SUBROUTINE
        ldx #0
        stx struck
        jsr MoveBall
        lda struck
        bne .shot
        ldx #1
        jsr MoveBall
        jsr MeetPaddle
.shot   jsr MoveShot
        lda bricksLeft
        beq .cleared
        lda ballY
        cmp #LOST_Y
        bcs Done

        sed
        lda lives
        sbc #0                  ; the carry is clear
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
        bne EnterState

; The title shows the best score since power-on.
ShowTitle SUBROUTINE
        ldx #6 * WALL_ENTRIES - 1
.wall   lda TitleWall,x
        sta wall,x
        dex
        bpl .wall
        jsr ClearTable
        sta timer
        ldx #2
.score  lda best,x
        sta score,x
        dex
        bpl .score
        lda #TITLE
        sta state
        lda #LARGEST_PADDLE
        sta paddleSize
        lda #80 - [LARGEST_PADDLE + 3] * 2
        sta paddleX
        sta ballX               ; hidden, but the kernel places it
        ldx #TITLE_TUNE
        jmp StartTune

; Keeps the score if it is the best, and sets what a game starts with. Returns
; with A at 0.
ClearTable SUBROUTINE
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
.kept   lda firstLevel
        sta level
        lda #3
        sta lives
        lda #0
        sta shots
HideObjects
        lda #HIDDEN_Y
        sta ballY
        sta shotY
        rts
