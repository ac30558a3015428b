; Turns the state of the game into what the field kernel reads.

STILL           = $80           ; the HMxx that the kernel's late HMOVE does not move
PLACER_BYTES    = 16
FIRST_PLACER_X  = 45            ; where the first placer's RESP1 leaves a sprite
PLACER_STEP     = 15
LEFTMOST_SPRITE = ROAD_LEFT - 5
BLAZE_AGE       = 10            ; in fours of frames

; Clears C while the player's explosion is at double width.
IsBlazing subroutine
        ldx stateAge
        dex
        lda state
        cmp #CRASHED
        sec
        bne .done
        cpx #BLAZE_AGE
.done   rts

; Returns the column at which to place the player.
PlayerColumn subroutine
        jsr IsBlazing
        lda playerX
        bcs .narrow
        sbc #4
        sec
.narrow sbc #4
        rts

; Returns the kernel's entry in X and Y, for DrawField.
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
        sta bandPlace,x
        dex
        bpl .band

        tya                     ; the kernel may start below the top band's placer
        sta WSYNC
        SLEEP 6
        PLACE_OBJECT 1
        sta WSYNC
        sta HMOVE

        lda #FIELD_END + MISSILE_LINES / 2
        sec
        sbc shotY
        sta shotLine
        lda shellY
        eor #$FF
        sec
        adc #FIELD_END + MISSILE_LINES / 2
        bcs .shell
        lda #0                  ; it has left at the bottom
.shell  sta shellLine

        lda #LAND
        ldx flash
        beq .lit
        lda #0
.lit    sta landMask

        lda playerY
        sec
        sbc #FIELD_END - SPRITE_LINES / 2 + 1 - PLAYER_ART
        sta playerRows
        sta playerInk
        lda state
        cmp #PLAYING
        bne .wreck

        lda scroll              ; the tracks turn with the ground
        lsr
        lsr
        sta REFP0
        ldx #>PlayerRows
        ldy #>PlayerInk
        lda grace               ; a shield pulses gold, and flickers when it has broken
        asl
        asl
        bne .pulse
        lda shield
        beq .chosen
        lda frame
.pulse  and #8
        beq .chosen
        ldy #>GoldenInk
        bne .chosen

.wreck  lda frame
        asl
        sta REFP0
        ldx #>WreckRows
        ldy #>GoldenInk
.chosen stx playerRows + 1
        sty playerInk + 1

        lda #STILL
        sta HMP0
        sta HMM0
        sta HMBL
        jsr IsBlazing
        lda #$10                ; missiles two columns wide
        bcs .size
        ora #WIDE
.size   sta NUSIZ0
        lda #$11                ; the ball too, and a mirrored playfield
        sta CTRLPF
        lda #>Placers
        sta placer + 1

        lda bandForm            ; what the top band's rows above the screen would have done
        sta NUSIZ1
        sta REFP1
        lda bandKind
        sta sprite
        lda bandPlace
        sta HMP1
        asl
        asl
        asl
        asl
        sta placer

        lda scrollLine
        eor #BAND_LINES - 1
        tay
        ldx EntriesLow,y
        lda EntriesHigh,y
        tay
        rts

; Where to go into the kernel for each row, as addresses for rts: the store that ends the row before.
        MAC ENTRIES
        .byte {1}[Row0 - 3], {1}[Row1 - 3], {1}[Row2 - 3], {1}[Row3 - 3]
        .byte {1}[Row4 - 3], {1}[Row5 - 3], {1}[Row6 - 3], {1}[LateRow7 - 3]
        .byte {1}[Row8 - 3], {1}[Row9 - 3], {1}[Row10 - 3], {1}[Row11 - 3]
        .byte {1}[Row12 - 3], {1}[Row13 - 3], {1}[Row14 - 3], {1}[Row15 - 3]
        .byte {1}[Row16 - 3], {1}[Row17 - 3], {1}[Row18 - 3], {1}[Row19 - 3]
        .byte {1}[Row20 - 3], {1}[Row21 - 3], {1}[Row22 - 3], {1}[Row23 - 3]
        .byte {1}[Row24 - 3], {1}[Row25 - 3], {1}[Row26 - 3], {1}[Row27 - 3]
        .byte {1}[Row28 - 3], {1}[Row29 - 3], {1}[Row30 - 3], {1}[Row31 - 3]
        ENDM
EntriesLow
        ENTRIES <
EntriesHigh
        ENTRIES >

; From a member's centre to the column to place it at. A stretched sprite starts one late.
FormHalfWidth   .byte 4, 4, 4, 4, 4, 9, 4, 17

; The bandPlace for each column.
Places
.x      set LEFTMOST_SPRITE
        REPEAT ROAD_RIGHT - 4 - LEFTMOST_SPRITE + 1
.placer set [.x - LEFTMOST_SPRITE] / PLACER_STEP
        .byte [[FIRST_PLACER_X + .placer * PLACER_STEP - .x] ^ 8] * 16 + [Placers & $FF] / PLACER_BYTES + .placer
.x      set .x + 1
        REPEND
