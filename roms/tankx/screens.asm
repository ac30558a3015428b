; The screens that do not show the field: the title, the scores, signing and the ending.
; The picture's timer ends each one, so they need only stay within 198 lines.

DrawScreen subroutine
        ldx state
        ldy Skies,x
        jsr FarDrawSky
        sta WSYNC
        lda #0
        jsr BeginWide
        jsr UseSymbols
        lda state
        cmp #SCORES
        beq DrawScores
        cmp #SIGNING
        beq .signing
        jmp DrawTankScreen
.signing
        jmp DrawSigning

; By state.
Skies   .byte TITLE_SKY, HEROES_SKY, HEROES_SKY, VICTORY_SKY

; Two lines of text for each entry. The entry of the last run flashes.
DrawScores subroutine
        lda #REFLECTED
        sta CTRLPF
        lda #0
        sta rank
        sta entryOffset
.entry  jsr UseLetters
        ldy rank
        lda RankGlyphs,y
        sta glyphs
        lda #STOP_GLYPH
        sta glyphs + 2
        lda #BLANK_GLYPH
        sta glyphs + 4
        ldx entryOffset
.letter set 0
        REPEAT INITIALS
        lda table + ENTRY_INITIALS + .letter,x
        asl
        asl
        asl
        sta glyphs + 6 + .letter * 2
.letter set .letter + 1
        REPEND
        sta WSYNC
        jsr InkEntry
        sta WSYNC
        lda RankLowerInk,y      ; a ribbon on each side, longer for a better place
        sta COLUPF
        lda RankRibbons,y
        sta PF1
        jsr DrawText
        sta WSYNC
        sta PF1                 ; A is 0

        ldx entryOffset
        POINT_AT_SCORE table,x
        jsr UseSymbols
        sta WSYNC
        lda #WHITE
        ldy #GREY
        jsr DrawInkedText

        lda entryOffset
        clc
        adc #ENTRY_BYTES
        sta entryOffset
        inc rank
        ldx #5
        jsr SkipLines
        lda rank
        cmp #ENTRIES
        bcs .done
        jmp .entry
.done   ldx #3
        jmp DrawPressFire

; Chooses the colours of the entry at offset X and rank Y, within a line.
InkEntry subroutine
        lda RankUpperInk,y
        sta upperInk
        lda RankLowerInk,y
        sta lowerInk
        lda score + 2
        cmp table + 2,x
        bne .done
        lda score + 1
        cmp table + 1,x
        bne .done
        lda frame
        asl
        asl
        asl
        and outcome             ; RANKED is the high bit
        bpl .done
        lda #WHITE
        sta upperInk
        sta lowerInk
.done   rts

RankGlyphs      .byte 1 * GLYPH_BYTES, 2 * GLYPH_BYTES, 3 * GLYPH_BYTES, 4 * GLYPH_BYTES, 5 * GLYPH_BYTES
RankRibbons     .byte %10101111, %00101111, %00001111, %00000111, %00000011
RankUpperInk    .byte YELLOW, LIME,  SKY,  VIOLET, ORANGE
RankLowerInk    .byte ORANGE, GREEN, BLUE, VIOLET, RED

; Makes the last three glyphs those of the Letters page.
UseLetters subroutine
        lda #>Letters
        sta glyphs + 7
        sta glyphs + 9
        sta glyphs + 11
        rts

; The score, the three initials, and a mark under the one being chosen.
DrawSigning subroutine
        ldx #16
        jsr SkipLines
        lda #HIGH_SCORE_TEXT
        jsr DrawPicture
        ldx #4
        jsr SkipLines
        jsr DrawScore
        ldx #18
        jsr SkipLines
        lda #YOUR_NAME_TEXT
        jsr DrawPicture
        ldx #8
        jsr SkipLines

        jsr BlankGlyphs
.letter set 0
        REPEAT INITIALS
        lda initials + .letter
        asl
        asl
        asl
        sta glyphs + 2 + .letter * 4
        lda #>Letters
        sta glyphs + 3 + .letter * 4
.letter set .letter + 1
        REPEND
        sta WSYNC
        lda #WHITE
        ldy #LIME
        jsr DrawInkedText

        jsr UseSymbols
        jsr BlankGlyphs
        lda cursor
        asl
        asl
        tax
        lda #CURSOR_GLYPH
        sta glyphs + 2,x
        sta WSYNC
        lda #YELLOW
        ldy #ORANGE
        jsr DrawInkedText
        ldx #16
        jmp DrawPressFire

BlankGlyphs subroutine
        lda #BLANK_GLYPH
        sta glyphs
        sta glyphs + 2
        sta glyphs + 4
        sta glyphs + 6
        sta glyphs + 8
        sta glyphs + 10
        rts

; The title and the ending: the tank on a strip of ground, and a score.
DrawTankScreen subroutine
        ldx #0
.plain  sta WSYNC
        lda PlainInk,x
        sta COLUBK
        inx
        cpx #8
        bcc .plain
        lda #TANK_PICTURE
        jsr DrawPicture
        ldx #0
.edge   sta WSYNC
        lda EdgeInk,x
        sta COLUBK
        inx
        cpx #10
        bcc .edge

        lda state
        beq .title
        jsr DrawScore
        jsr PointAtStage        ; the one to come
        ldx #4
        jsr SkipLines
        jsr DrawText
        ldx #5
        bne DrawPressFire
.title  lda #HIGH_SCORE_TEXT
        jsr DrawPicture
        sta WSYNC
        POINT_AT_SCORE table
        jsr DrawGoldenText
        ldx #9

; Blinks, X lines further down, and ends the screen.
DrawPressFire subroutine
        jsr SkipLines
        lda frame
        and #$30
        beq .done
        lda #PRESS_FIRE_TEXT
        jsr DrawPicture
.done   jmp EndWide

DrawScore subroutine
        POINT_AT_SCORE score
DrawGoldenText
        sta WSYNC
        lda #WHITE
        ldy #YELLOW
        jmp DrawInkedText

; Skips to the start of the line that is X lines down.
SkipLines subroutine
        sta WSYNC
        dex
        bne SkipLines
        rts

PlainInk        .byte BLACK, EARTH, BLACK, BLACK, EARTH, EARTH, BLACK, EARTH
EdgeInk         .byte EARTH, EARTH, BLACK, EARTH, BLACK, BLACK, EARTH, BLACK, BLACK, BLACK
