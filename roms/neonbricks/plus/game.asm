; What Plus adds to the start of a game and of each frame's rules.

PowerOnPlus SUBROUTINE
        lda #0
        ldx #$7F
.clear  sta superchip + WRITE,x
        dex
        bpl .clear
        ldx #15
.place  lda FixedYellowPlaces,x
        sta YellowPlaces + WRITE,x
        dex
        bpl .place
        lda #LOAD_TABLE
        sta keyStep + WRITE
        jsr ShowTitle
        jmp FarStartFrames

; While the SaveKey is at work the buttons wait, as a new game would take the RAM that it uses.
RunPlusRules SUBROUTINE
        lda keyStep
        beq .buttons
        jsr PlaySounds
        jmp FarServeSaveKey
.buttons
        jsr ReadButtons
        ldx demoTime
        beq .player
        jmp RunDemo
.player ldy #0
        ldx state
        cpx #PLAY
        beq ShowCaption
        cpx #OVER
        bne .name
        and #RESET_SWITCH | SELECT_SWITCH
        beq .name
        jmp RecordScores        ; no switch may lose the scores of a finished game

        ; With two players, the name of the one whose score it is takes turns with that score.
.name   lda twoPlayers
        and NamesPlayer,x
        beq ShowCaption
        bit timer
        bvs ShowCaption
        ldx player
        ldy PlayerCaptions,x
ShowCaption                     ; Y
        sty caption + WRITE
        lda pressed
        jmp ObeySwitches

; By state: whether it names the player.
NamesPlayer
        .byte 1, 1, 0, 0, 0, 0, 1, 0, 0, 1
PlayerCaptions
        .byte PLAYER_1, PLAYER_2

; Sets up the game and the players that were chosen on the title.
TakeChoice SUBROUTINE
        lda choice
        lsr
        sta game
        lda #0
        sta demoTime + WRITE
        rol
        sta twoPlayers + WRITE
        rts

PrepareGame SUBROUTINE
        lda FixedYellowPlaces + CELL_SLOT ; the captives change these two
        sta YellowPlaces + CELL_SLOT + WRITE
        lda FixedYellowPlaces + CELL_SLOT + 1
        sta YellowPlaces + CELL_SLOT + 1 + WRITE
        ldx game
        lda ShotSizes,x
        sta shotSize + WRITE
        lda Floors,x
        sta floorLow + WRITE
        ldx #0
        stx clock
        stx pointsOwed + WRITE
        jsr StartEffect         ; ends the bass of the music
        jmp PreparePlayers

FixedYellowPlaces
        YELLOW_PLACES
ShotSizes                       ; by game
        .byte $10, $10, $20
Floors  .byte <Floor, <CreepFloor, <Floor
