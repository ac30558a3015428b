; The field kernel: 160 lines of scrolling ground.
;
; The 32 rows of a band are unrolled and take exactly 76 cycles each, with no WSYNC.
; DrawField jumps in at the row that the scroll calls for, and whichever row
; counts Y down to 0 jumps out.
;
; Every line draws the player (player 0) and changes the background twice, behind
; the playfield, to put water or forest outside the verge and ground inside it.
; Rows 11 to 30 draw the band's formation (player 1); the others set it up.
; Totals are the cycle on which an instruction ends. A row starts at 70 of the line before.

PLACE_ROW       = 6
LANDS           = LAND + 1

; The start of row {1}.
        MAC PLAYER_LINE
Row{1}
        lda (playerRows),y      ; 5  75  never crosses a page
        sta GRP0                ; 3   2
        lda (playerInk),y       ; 5   7
        sta COLUP0              ; 3  10
        ENDM

; Cycles 22 to 31, which end by storing A in {1}.
        MAC GROUND_THEN
        ldx ground              ; 3  25
        stx COLUBK              ; 3  28  column 16, behind the verge
        sta {1}                 ; 3  31  before column 32, where the road starts
        ENDM

; The same from cycle 21.
        MAC EARLY_GROUND_THEN
        ldx ground              ; 3  24
        stx.w COLUBK            ; 4  28
        sta {1}                 ; 3  31
        ENDM

; Five cycles, or out to {1}.
        MAC COUNT_LINE
        dey                     ; 2
        bne .more               ; 3
        jmp {1}
.more   SAME_PAGE . - 3, .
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

; The rest of row {1}, which leaves {2} in X for the next one.
; Even rows shape the verges; odd ones colour them and draw a missile.
        MAC SIDES
        COUNT_LINE LastLine     ; 5  36
        IF [{1} & 1] == 0
        ldx shape               ; 3  39
        lda Shapes + {1},x      ; 4  43
        sta PF0                 ; 3  46
        lda Shapes + {1} + 1,x  ; 4  50
        sta PF1                 ; 3  53  between the two sides, so the right one leads by a line
        ldx land                ; 3  56
        SLEEP 4                 ; 4  60
        ELSE
        IF {1} & 2
        MISSILE shellLine, ENAM0
        ELSE
        MISSILE shotLine, ENABL
        ENDIF
        ldx land                ; 3  53
        lda VergeInk + [{1} / 2] * LANDS,x ; 4  57
        sta COLUPF              ; 3  60
        ENDIF
        lda OuterInk + [[[{1} + 31] & 31] / 2] * LANDS,x ; 4  64
        ldx {2}                 ; 3  67
        sta COLUBK              ; 3  70  column 142, behind the verge
        ENDM

; Row {1}, with the band's sprite; X is the sprite.
        MAC SPRITE_LINE
        PLAYER_LINE {1}
        IF {1} - SPRITE_ROW < 16
        lda SpriteRows + {1} - SPRITE_ROW,x ; 4  14
        ELSE
        lda SpriteTails + {1} - SPRITE_ROW,x
        ENDIF
        sta GRP1                ; 3  17
        lda SpriteInk + [{1} - SPRITE_ROW] / 2,x ; 4  21
        EARLY_GROUND_THEN COLUP1
        SIDES {1}, sprite
        ENDM

; Moves player 1 with a RESP1 that ends on cycle {1}. Starts at 33.
        MAC PLACER
        align PLACER_BYTES
        IDLE {1} - 36
        sta RESP1               ; 3
        IDLE 64 - {1}
        jmp Placed              ; 3  67
        ENDM

        align PLACER_BYTES
Placers PLACER 36
        PLACER 41
        PLACER 46
        PLACER 51
        PLACER 56
        PLACER 61
        SAME_PAGE Placers, .

        ds 5                    ; shifts the rows so that no branch in them crosses a page

; The end of row 31 comes first, so that the jump back falls in idle time.
NextBand
        lda #0                  ; 2  20
        nop                     ; 2  22
        GROUND_THEN GRP1
        SIDES 31, band

        PLAYER_LINE 0
        lda bandTerrain,x       ; 4  14
        and #SHAPE              ; 2  16
        SLEEP 6                 ; 6  22
        GROUND_THEN shape
        SIDES 0, band

        PLAYER_LINE 1
        lda bandTerrain,x       ; 4  14
        and landMask            ; 3  17
        SLEEP 4                 ; 4  21
        EARLY_GROUND_THEN land
        SIDES 1, band

        PLAYER_LINE 2
        ldx land                ; 3  13
        lda GroundInk,x         ; 4  17
        SLEEP 4                 ; 4  21
        EARLY_GROUND_THEN ground
        SIDES 2, band

        PLAYER_LINE 3
        lda bandKind,x          ; 4  14
        SLEEP 8                 ; 8  22
        GROUND_THEN sprite
        SIDES 3, band

        PLAYER_LINE 4
        lda bandPlace,x         ; 4  14
        asl
        asl
        asl
        asl                     ; 8  22
        GROUND_THEN placer
        SIDES 4, band

        PLAYER_LINE 5
        lda bandPlace,x         ; 4  14
        clc                     ; 2  16
        SLEEP 6                 ; 6  22
        GROUND_THEN HMP1
        SIDES 5, land

        PLAYER_LINE 6           ; PLACE_ROW: the verges keep their shape
        COUNT_LINE LastIsPlaceRow ; 5  15
        lda OuterInk + [[PLACE_ROW - 1] / 2] * LANDS,x ; 4  19
        SLEEP 3                 ; 3  22
        ldx ground              ; 3  25
        stx COLUBK              ; 3  28
        jmp (placer)            ; 5  33

Placed  sta COLUBK              ; 3  70
        sta HMOVE               ; 3  73  this late, it leaves no black notch
        PLAYER_LINE 7           ;    13  three cycles behind
        ldx band                ; 3  16
        lda bandForm,x          ; 4  20
        nop                     ; 2  22
        GROUND_THEN NUSIZ1
        SIDES 7, band

        PLAYER_LINE 8
        lda bandForm,x          ; 4  14
        SLEEP 8                 ; 8  22
        GROUND_THEN REFP1
        SIDES 8, band

        PLAYER_LINE 9
        ldx land                ; 3  13
        lda SeamInk,x           ; 4  17
        SLEEP 8                 ; 8  25
        sta COLUBK              ; 3  28
        SLEEP 3                 ; 3  31
        SIDES 9, band

        PLAYER_LINE 10
        lda #0                  ; 2  12
        SLEEP 10                ;10  22
        GROUND_THEN GRP1
        SIDES 10, sprite

        SPRITE_LINE 11
        SPRITE_LINE 12
        SPRITE_LINE 13
        SPRITE_LINE 14
        SPRITE_LINE 15
        SPRITE_LINE 16
        SPRITE_LINE 17
        SPRITE_LINE 18
        SPRITE_LINE 19
        SPRITE_LINE 20
        SPRITE_LINE 21
        SPRITE_LINE 22
        SPRITE_LINE 23
        SPRITE_LINE 24
        SPRITE_LINE 25
        SPRITE_LINE 26
        SPRITE_LINE 27
        SPRITE_LINE 28
        SPRITE_LINE 29
        SPRITE_LINE 30

        PLAYER_LINE 31
        inc band                ; 5  15
        jmp NextBand            ; 3  18

LastIsPlaceRow                  ;    17
        SLEEP 5                 ; 5  22
        lda ground              ; 3  25
        sta COLUBK              ; 3  28
        SLEEP 10                ;10  38
LastLine                        ;    38
        ldx land                ; 3  41
        lda OuterInk,x          ; 4  45
        IDLE 18                 ;18  63
        ldx #0                  ; 2  65
        ldy #WHITE              ; 2  67
        sta COLUBK              ; 3  70
        stx GRP0                ; 3  73
        sty COLUBK              ; 3  76  the dashboard's edge
        stx GRP1
        stx ENAM0
        stx ENABL
        stx PF0
        stx PF1
        rts

        sta COLUBK              ; 3  70
LateRow7
        jmp Row7                ; 3  73

; Gives the top band its terrain, waits for the end of the blank, and draws one line
; of bare ground and then the field. X and Y are the low and high bytes of the entry.
DrawField subroutine
        tya
        pha
        txa
        pha
        lda bandTerrain
        and landMask
        sta land
        tax
        lda GroundInk,x
        sta ground
        lda bandTerrain
        and #SHAPE
        sta shape
        lda scrollLine
        eor #BAND_LINES - 1     ; the first row
        tay
        and #BAND_LINES - 2
        ora shape
        tax
        lda Shapes,x
        sta PF0
        lda Shapes + 1,x
        sta PF1
        txa
        and #BAND_LINES - 2
        asl
        asl
        ora land
        tax
        lda VergeInk,x
        sta COLUPF
        lda OuterInk,x
        sta COLUBK
        pha
        ldx #0
        stx band
        cpy #SPRITE_ROW
        bcc .wait
        ldx sprite

.wait   lda INTIM
        bne .wait
        sta WSYNC               ; cost, total
        sta VBLANK              ; 3   3
        ldy #FIELD_LINES        ; 2   5
        clc                     ; 2   7
        IDLE 15                 ;15  22
        lda ground              ; 3  25
        sta COLUBK              ; 3  28
        pla                     ; 4  32
        IDLE 29                 ;29  61
        rts                     ; 6  67
