; The ways into and out of the field's rows.

; Draws the picture's line 0, which is bare ground, and then the field. X is the offset of that line's shape.
DrawField subroutine
        lda OuterCells,x
        sta PF0
        lda InnerCells,x
        sta PF1
        START_PICTURE           ; 9   9
        ldy #FIELD_LINES        ; 2  11
        IDLE 11                 ;11  22

; A line of bare ground, from cycle 22, and then Y lines of the field.
LeadIn subroutine
        lda ground              ; 3  25
        sta COLUBK              ; 3  28
        ldx entryInk            ; 4  32
        lda SpriteInk,x         ; 4  36
        sta COLUP1              ; 3  39
        lda #STILL              ; 2  41
        sta HMP0                ; 3  44
        clc                     ; 2  46
        IDLE 10                 ;10  56
        ldx entryX              ; 4  60
        lda edgeOuter           ; 3  63
        jmp (entry)             ; 5  68
