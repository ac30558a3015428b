; The states of Plus between games: game over, the title, the table of scores and its signing.

TITLE_PHRASES   = 4             ; of the music, for which an idle title is shown
TABLE_PHRASES   = 2
PHRASE_FRAMES   = 192
CHOICES         = 2 * GAMES

; The rest of ShowTitle.
PrepareTitle SUBROUTINE
        lda #0
        sta drop
        sta demoTime + WRITE
        sta twoPlayers + WRITE
        sta player + WRITE
        sta caption + WRITE
        sta selectTapped + WRITE
        lda #<Floor
        sta floorLow + WRITE
        lda #TITLE_PHRASES
RestartMusic                    ; for a screen that stays A phrases
        sta idlePhrases + WRITE
        lda #0
        sta clock
        sta phrase + WRITE
        rts

; A game of two players shows the score of each in turn.
Over    SUBROUTINE
        lda timer
        beq RecordScores
        cmp #OVER_DEAF
        bcc .done
        bit pressed
        bmi RecordScores
        cmp #128
        bne .done
        lda twoPlayers
        beq .done
        jsr SwapProgress
        lda #0
        sta drop
.done   jmp RulesDone

; The SaveKey's steps load the table afresh, offer it the scores, and go on to SIGN if one is good enough.
RecordScores SUBROUTINE
        lda #LOAD_TABLE
        sta keyStep + WRITE
        lda #0
        sta caption + WRITE
RestAtTable
        lda #TITLE_PHRASES
        jsr RestartMusic
ShowTable
        lda #MOST_DROP          ; the table needs the tallest upper zone
        sta drop
        lda #<Floor
        sta floorLow + WRITE
        lda #TABLE
        jmp EnterState

PressSelect SUBROUTINE          ; with A at 0
        sta timer
        lda #1
        sta selectTapped + WRITE
        jmp RulesDone

; A tap of SELECT chooses the game and the players, and holding it counts the first level.
Title   SUBROUTINE
        ldx #2
.best   lda table,x
        sta score,x
        dex
        bpl .best
        jsr PlayMusic
        bne .select
        lda #TABLE_PHRASES
        sta idlePhrases + WRITE
        bne ShowTable

.select lda held
        and #SELECT_SWITCH
        beq .up
        lda #TITLE_PHRASES
        sta idlePhrases + WRITE
        lda timer
        cmp #REPEAT_WAIT
        bcc AwaitFire
        lda #0
        sta selectTapped + WRITE
        lda #REPEAT_WAIT - REPEAT_PERIOD
        jmp NextFirstLevel

.up     ldx selectTapped
        beq AwaitFire
        sta selectTapped + WRITE
        ldx choice
        inx
        cpx #CHOICES
        bcc .chosen
        tax
.chosen stx choice + WRITE
        ldx #PADDLE_SOUND
        jsr StartEffect
AwaitFire
        bit pressed
        bpl .done
        jmp NewGame
.done   jmp RulesDone

Table   SUBROUTINE
        jsr PlayMusic
        bne AwaitFire
        jmp StartDemo

; Starts each phrase of the music on time. Returns with Z set when the screen has been idle for long enough.
PlayMusic SUBROUTINE
        lda clock
        bne .count
        ldy phrase
        ldx Melodies,y
        jsr StartTune
        ldx Basses,y
        jsr StartEffect
        iny
        tya
        and #PHRASES - 1
        sta phrase + WRITE
.count  inc clock
        lda clock
        cmp #PHRASE_FRAMES
        bne .done
        lda #0
        sta clock
        ldx idlePhrases
        dex
        stx idlePhrases + WRITE
.done   rts

PHRASES = 4
Melodies .byte TITLE_TUNE, SECOND_MELODY, TITLE_TUNE, LAST_MELODY
Basses   .byte FIRST_BASS, SECOND_BASS, FIRST_BASS, LAST_BASS

; The best unsigned entry is signed first. The paddle's place chooses an initial, and fire takes it.
Sign    SUBROUTINE
        ldx #0
.find   lda table + ENTRY_DETAILS,x
        bmi .found
        txa
        clc
        adc #ENTRY_BYTES
        tax
        cpx #TABLE_BYTES
        bcc .find
        jmp RestAtTable

.found  stx signEntry + WRITE
        asl
        asl                     ; SECOND_PLAYER into the carry
        lda #0
        rol
        sta player + WRITE
DIGITS  SET 0
        REPEAT 3
        lda table + DIGITS,x
        sta score + DIGITS
DIGITS  SET DIGITS + 1
        REPEND

        txa
        adc signPlace
        tay
        lda paddleX
        sec
        sbc #LEFT_X
        lsr
        lsr
        cmp #ALPHABET
        bcc .letter
        lda #ALPHABET - 1
.letter cmp table + ENTRY_INITIALS,y
        beq .fire
        sta table + ENTRY_INITIALS + WRITE,y
        ldx #WALL_SOUND
        jsr StartEffect

.fire   bit pressed
        bpl .done
        ldx #YELLOW_TUNE
        jsr StartTune
        ldx signPlace
        inx
        cpx #INITIALS
        bcc .place
        ldx signEntry
        lda table + ENTRY_DETAILS,x
        and #GAME_BITS
        sta table + ENTRY_DETAILS + WRITE,x
        lda #SAVE_TABLE
        sta keyStep + WRITE
        ldx #0
.place  stx signPlace + WRITE
.done   jmp RulesDone
