; Turns the state of the game into what the kernels read.

STILL           = $80           ; the HMxx that the kernel's late HMOVE does not move
PLACER_BYTES    = 16
FIRST_PLACER_X  = 45            ; where the first placer's RESP1 leaves a sprite
PLACER_STEP     = 15
LEFTMOST_SPRITE = 31
BLAZE_AGE       = 5             ; in eights of frames: the player's explosion is wide until then
RAM_ENDING      = 24            ; the ram flickers for this much of its time
MISSILE_LAG     = 6             ; lines from where a missile's window ends to the centre of what is drawn

; Widths of a missile or the ball, for NUSIZ0 or CTRLPF.
TWO_WIDE        = $10
FOUR_WIDE       = $20
EIGHT_WIDE      = $30
REFLECTED       = $01

; Ends the overscan, and places an object in each of the three lines of sync.
StartFrame subroutine
        ldx burst
        bne .shotSized
        lda pierce
        beq .shotSized
        ldx #BURST_TIME
.shotSized
        jsr SizePlayer
        lda shotX
        sec
        sbc ShotOffsets,x
        tay
        lda bossPhase           ; player 0 starts as the left half of a boss
        beq .player
        lda bossX
        sec
        sbc #BOSS_RADIUS_X + 1
        bne .wait
.player lda playerColumn

.wait   ldx INTIM
        bne .wait
        ldx #DUMP_BUTTONS | 2
        sta WSYNC
        stx VSYNC
        stx VBLANK
        PLACE_OBJECT 0
        tya
        sta WSYNC
        SLEEP 6
        PLACE_OBJECT 2
        lda shellX
        sta WSYNC
        sec                     ; 2   2
        sbc #1                  ; 2   4  it is four columns wide
        nop                     ; 2   6
        PLACE_OBJECT 4
        lda #0
        sta WSYNC
        sta VSYNC
        lda #BLANK_TIME
        sta TIM64T
        rts

; By the frames that are left of a burst: the shot's width, how far left of its centre that puts it,
; and how many lines it jumps. A piercing shot looks as a burst does at first.
ShotWidths      .byte TWO_WIDE, TWO_WIDE, FOUR_WIDE, FOUR_WIDE, EIGHT_WIDE, EIGHT_WIDE, EIGHT_WIDE, EIGHT_WIDE
ShotOffsets     .byte 0,        0,        -1,        3,         1,          5,          3,          3
ShotJumps       .byte 0,        0,        4,         -4,        -3,         3,          0,          0

; Chooses the player's width, and with it the column at which to place it. X is an index into ShotWidths.
SizePlayer subroutine
        lda state
        cmp #PLAYING
        beq .driving
        cmp #CRASHED
        bne .narrow
        lda stateAge
        cmp #BLAZE_AGE
        bcc .wide
.narrow lda ShotWidths,x
        ldy #4
        bne .sized
.driving
        lda ram
        beq .narrow
        cmp #RAM_ENDING
        bcs .wide
        lsr
        bcc .narrow
.wide   lda ShotWidths,x
        ora #WIDE
        ldy #9
.sized  sta playerSize + WRITE
        sty temp
        lda playerX
        sec
        sbc temp
        cmp #LEFTMOST_SPRITE
        bcs .placed
        lda #LEFTMOST_SPRITE
.placed sta playerColumn + WRITE
        rts

; Returns what DrawField or DrawBossZone needs in X.
PrepareField subroutine
        ldx #BANDS - 1
.band   lda bandForm,x
        and #FORMATION
        tay
        lda bandX,x
        sec
        sbc FormHalfWidth,y
        tay
        lda Places - LEFTMOST_SPRITE,y
        sta bandPlace + WRITE,x
        asl
        asl
        asl
        asl
        sta bandPlacer + WRITE,x
        dex
        bpl .band

        ldx bossPhase           ; X: the band at which the field's rows start
        beq .topBand            ; they may start below its placer
        ldx #BOSS_BANDS
        ldy bossX               ; player 1 starts as the right half of a boss
        dey
.topBand
        tya
        sta WSYNC
        stx band                ; 3   3
        SLEEP 3                 ; 3   6
        PLACE_OBJECT 1
        sta WSYNC
        sta HMOVE

        jsr PreparePlayer
        jsr PrepareMissiles
        jsr RefreshLand
        lda #STILL
        sta HMM0
        sta HMBL
        lda #FOUR_WIDE | REFLECTED
        sta CTRLPF
        lda #>Placers
        sta placer + 1

; Does what the first band's rows above the screen would have done, and chooses the row to start at.
PrepareEntry subroutine
        ldx band
        lda bandForm,x
        sta NUSIZ1
        sta REFP1
        lda bandPlace,x
        sta HMP1
        lda bandPlacer,x
        sta placer
        lda bandShape,x
        sta shape
        lda bandKind,x
        asl
        sta sprite
        asl
        asl
        adc sprite              ; times SPRITE_STRIDE
        sta sprite

        lda scrollLine
        eor #BAND_LINES - 1
        tay
        lda EntriesLow,y
        sta entry + WRITE
        lda EntriesHigh,y
        sta entry + 1 + WRITE
        tya
        sec
        sbc #SPRITE_ROW
        bcc .aboveSprite
        ldx sprite
        lsr
        clc
        adc sprite
        sta entryInk + WRITE
.aboveSprite
        stx entryX + WRITE

        dey                     ; the line before the field is of the same row as its last line
        tya
        and #BAND_LINES - 1
        lsr
        tay
        ora shape
        tax
        lda vergeInk,y
        sta edgeVerge
        sta COLUPF
        lda outerInk,y
        sta edgeOuter
        sta COLUBK
        lda bossPhase
        beq .done
        jmp PrepareBossZone
.done   rts

PrepareMissiles subroutine
        ldx burst
        lda #FIELD_END + MISSILE_LAG
        sec
        sbc shotY
        clc
        adc ShotJumps,x
        sta shotLine
        lda #FIELD_END + MISSILE_LAG
        sec
        sbc shellY
        sta shellLine
        rts

PreparePlayer subroutine
        lda playerSize
        sta NUSIZ0
        lda playerY
        sec
        sbc #FIELD_END - SPRITE_LINES / 2 + 1 - PLAYER_ART
        sta playerRows
        sta playerInk
        lda state
        cmp #PLAYING
        bne .wreck

        ldx #>PlayerRows
        ldy #>PlayerInk
        lda grace               ; a shield pulses gold, and flickers when it has broken
        asl
        asl
        bne .pulse
        lda shield
        beq .tracks
        lda frame
.pulse  and #8
        beq .tracks
        ldy #>GoldenInk
.tracks lda scroll              ; the tracks turn with the ground
        lsr
        lsr
        jmp .chosen

.wreck  ldx #>WreckRows
        ldy #>GoldenInk
        lda frame
        asl
.chosen sta REFP0
        sta playerMirror + WRITE
        stx playerRows + 1
        sty playerInk + 1
        ldy playerColumn
        lda Places - LEFTMOST_SPRITE,y
        sta playerPlace + WRITE
        rts

; Where to go into the kernel for each row: at the store that ends the row before.
        MAC ROW_ENTRIES
        .byte {1}[Row0 - 2], {1}[Row1 - 2], {1}[Row2 - 2], {1}[Row3 - 2]
        .byte {1}[Row4 - 2], {1}[Row5 - 2], {1}[Row6 - 2], {1}[LateRow7 - 2]
        .byte {1}[Row8 - 2], {1}[Row9 - 2], {1}[Row10 - 2], {1}[Row11 - 2]
        .byte {1}[Row12 - 2], {1}[Row13 - 2], {1}[Row14 - 2], {1}[Row15 - 2]
        .byte {1}[Row16 - 2], {1}[Row17 - 2], {1}[Row18 - 2], {1}[Row19 - 2]
        .byte {1}[Row20 - 2], {1}[Row21 - 2], {1}[Row22 - 2], {1}[Row23 - 2]
        .byte {1}[Row24 - 2], {1}[Row25 - 2], {1}[Row26 - 2], {1}[Row27 - 2]
        .byte {1}[Row28 - 2], {1}[Row29 - 2], {1}[Row30 - 2], {1}[Row31 - 2]
        ENDM
EntriesLow
        ROW_ENTRIES <
EntriesHigh
        ROW_ENTRIES >

; From a member's centre to the column to place it at. A stretched sprite starts one late.
FormHalfWidth   .byte 4, 4, 4, 4, 4, 9, 4, 17

; The bandPlace for each column.
Places
.x      set LEFTMOST_SPRITE
        REPEAT ROAD_RIGHT - 4 - LEFTMOST_SPRITE + 1
.placer set [.x - LEFTMOST_SPRITE] / PLACER_STEP
        .byte [[FIRST_PLACER_X + .placer * PLACER_STEP - .x] ^ 8] * 16 + .placer
.x      set .x + 1
        REPEND
