; The field kernel: 160 lines of scrolling ground.
;
; The 32 rows of a band are unrolled and take exactly 76 cycles each, with no WSYNC.
; LeadIn jumps in at the row that the scroll calls for, and whichever row
; counts Y down to 0 jumps out.
;
; Every line draws the player (player 0), and changes two colours twice. The background is water or
; forest outside the verge and ground inside it. The playfield's colour is the verge's at the sides and
; fire over the road, where only the ball shows it: the enemy's shell.
; Rows 11 to 30 draw the band's formation (player 1); the others set it up.
; Totals are the cycle on which an instruction ends. A row starts at 71 of the line before.

PLACE_ROW       = 6

; The start of row {1}.
        MAC PLAYER_LINE
Row{1}
        lda (playerRows),y      ; 5  76  never crosses a page
        sta GRP0                ; 3   3
        lda (playerInk),y       ; 5   8
        sta COLUP0              ; 3  11
        ENDM

; Counts the line on an even row, or leaves. The odd row after it leaves through here too.
        MAC COUNT_EVEN_LINE
        dey                     ; 2  13
        bne .more               ; 3  16
        jmp LastIsEven
oddExit set .
        jmp LastIsOdd
.more   SAME_PAGE . - 6, .
        ENDM

; Gives the shell its colour for row {1}. It flickers as it crosses the rows.
        MAC SHELL_INK
        IF [{1} & 3] < 2
        lda #YELLOW             ; 2
        ELSE
        IF [{1} & 3] == 3
        lda #RED
        ELSE
        lda #ORANGE
        ENDIF
        ENDIF
        sta COLUPF              ; 3  by column 40
        ENDM

; The end of row {1}, from cycle 57.
        MAC RIGHT_SIDE
        lda vergeInk + {1} / 2  ; 4  61
        sta COLUPF              ; 3  64  column 124
        lda outerInk + {1} / 2  ; 4  68
        sta COLUBK              ; 3  71  column 145, behind the verge
        ENDM

; The rest of even row {1}, from cycle 23: it shapes the verges, and leaves {2} in X.
        MAC EVEN_REST
        lda ground              ; 3  26
        sta COLUBK              ; 3  29  column 19, behind the verge
        SHELL_INK {1}           ; 5  34
        ldx shape               ; 3  37
        lda OuterCells + {1} / 2,x ; 4  41
        sta PF0                 ; 3  44
        lda InnerCells + {1} / 2,x ; 4  48
        sta PF1                 ; 3  51  between the two sides, so the right one leads by a line
        ldx {2}                 ; 3  54
        SLEEP 3                 ; 3  57
        RIGHT_SIDE {1}
        ENDM

; Cycles 22 to 31 of an odd row, which end by storing A in {1}.
        MAC GROUND_THEN
        ldx ground              ; 3  25
        stx COLUBK              ; 3  28  column 16, behind the verge
        sta {1}                 ; 3  31  before column 32, where the road starts
        ENDM

; Switches missile {2} on if Y is in the MISSILE_LINES that end at {1}. C stays clear.
        MAC MISSILE
        tya                     ; 2  38
        sbc {1}                 ; 3  41
        adc #MISSILE_LINES      ; 2  43
        lda #1                  ; 2  45
        adc #0                  ; 2  47
        sta {2}                 ; 3  50
        ENDM

; The rest of odd row {1}, from cycle 31: it draws the shell or the shot, and leaves {2} in X.
        MAC ODD_REST
        SHELL_INK {1}           ; 5  36
        IF {1} & 2
        MISSILE shellLine, ENABL
        ELSE
        MISSILE shotLine, ENAM0
        ENDIF
        dey                     ; 2  52
        beq oddExit             ; 2  54
        ldx {2}                 ; 3  57
        RIGHT_SIDE {1}
        ENDM

; Row {1} of the band's sprite; X is the sprite.
        MAC SPRITE_BYTE
        IF {1} - SPRITE_ROW < SPRITE_STRIDE
        lda SpriteTops + {1} - SPRITE_ROW,x ; 4
        ELSE
        lda SpriteBottoms + {1} - SPRITE_ROW - SPRITE_STRIDE,x
        ENDIF
        sta GRP1                ; 3
        ENDM

; Odd row {1} and even row {2}, which show two lines of the sprite in one colour.
        MAC SPRITE_PAIR
        PLAYER_LINE {1}
        SPRITE_BYTE {1}         ; 7  18
        lda SpriteInk + [{1} - SPRITE_ROW] / 2,x ; 4  22
        GROUND_THEN COLUP1
        ODD_REST {1}, sprite

        PLAYER_LINE {2}
        COUNT_EVEN_LINE
        SPRITE_BYTE {2}         ; 7  23
        EVEN_REST {2}, sprite
        ENDM

        ds 2                    ; shifts the rows so that no branch in them crosses a page

oddExit set .
        jmp LastIsOdd

; The end of row 31 comes first, so that the jump back falls in idle time.
NextBand
        lda #0                  ; 2  22
        GROUND_THEN GRP1
        ODD_REST 31, band

        PLAYER_LINE 0
        COUNT_EVEN_LINE
        lda bandShape,x         ; 4  20
        sta shape               ; 3  23
        EVEN_REST 0, band

        PLAYER_LINE 1
        lda bandKind,x          ; 4  15
        tax                     ; 2  17
        lda SpriteStarts,x      ; 4  21
        ldx.w ground            ; 4  25
        stx COLUBK              ; 3  28
        sta sprite              ; 3  31
        ODD_REST 1, band

        PLAYER_LINE 2
        COUNT_EVEN_LINE
        lda bandPlacer,x        ; 4  20
        sta placer              ; 3  23
        EVEN_REST 2, band

        PLAYER_LINE 3
        lda bandPlace,x         ; 4  15
        IDLE 7                  ; 7  22
        GROUND_THEN HMP1
        ODD_REST 3, band

        PLAYER_LINE 4
        COUNT_EVEN_LINE
        IDLE 7                  ; 7  23
        EVEN_REST 4, band

        PLAYER_LINE 5
        IDLE 11                 ;11  22
        lda ground              ; 3  25
        sta COLUBK              ; 3  28
        SLEEP 3                 ; 3  31
        ODD_REST 5, band

        PLAYER_LINE 6           ; PLACE_ROW: the playfield keeps its shape and its colour
        COUNT_EVEN_LINE
        lda outerInk + PLACE_ROW / 2 ; 4  20
        nop                     ; 2  22
        ldx ground              ; 3  25
        stx COLUBK              ; 3  28
        jmp (placer)            ; 5  33

Placed  sta COLUBK              ; 3  71
        sta HMOVE               ; 3  74  this late, it leaves no black notch
        PLAYER_LINE 7           ;    14  three cycles behind
        ldx.w band              ; 4  18
        lda bandForm,x          ; 4  22
        GROUND_THEN NUSIZ1
        ODD_REST 7, band

        PLAYER_LINE 8
        COUNT_EVEN_LINE
        lda bandForm,x          ; 4  20
        sta REFP1               ; 3  23
        EVEN_REST 8, band

        PLAYER_LINE 9
        SLEEP 10                ;10  21
        lda seamInk             ; 4  25
        sta COLUBK              ; 3  28
        SLEEP 3                 ; 3  31
        ODD_REST 9, band

        PLAYER_LINE 10
        COUNT_EVEN_LINE
        IDLE 7                  ; 7  23
        EVEN_REST 10, sprite

        SPRITE_PAIR 11, 12
        SPRITE_PAIR 13, 14
        SPRITE_PAIR 15, 16
        SPRITE_PAIR 17, 18
        SPRITE_PAIR 19, 20
        SPRITE_PAIR 21, 22
        SPRITE_PAIR 23, 24
        SPRITE_PAIR 25, 26
        SPRITE_PAIR 27, 28
        SPRITE_PAIR 29, 30

        PLAYER_LINE 31
        inc.w band              ; 6  17
        jmp NextBand            ; 3  20

        sta COLUBK              ; 3  71
LateRow7
        jmp Row7                ; 3  74

LastIsEven                      ;    18
        SLEEP 4                 ; 4  22
        lda ground              ; 3  25
        sta COLUBK              ; 3  28
        SHELL_INK 1             ; 5  33
        IDLE 25                 ;25  58
LastIsOdd                       ;    58, or 59 if the branch to oddExit crossed a page
        lda edgeVerge           ; 3  61
        sta COLUPF              ; 3  64
        lda edgeOuter           ; 3  67
        sta COLUBK              ; 3  70
        lda #0                  ; 2  72
        ldx #GREY               ; 2  74
        stx COLUBK              ; 3   1  the dashboard's edge
        sta PF0
        sta PF1
        sta GRP0
        sta GRP1
        sta ENAM0
        sta ENABL
        rts
