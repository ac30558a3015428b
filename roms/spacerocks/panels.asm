; The bands above and below the play area. Their rows come from the panel
; stream; each starts with a colour, and colour 0 ends the band.

; A panel for which an earlier one has placed the players. One line and the rows.
FurtherPanel
        START_BAND CLEAR_WALLS
        jmp FirstPanelLine

; 48 pixels of text at column 56, over a mirrored playfield. Two lines and the rows.
Panel   SUBROUTINE
        START_BAND CLEAR_WALLS  ;   29
        ldx #%011               ; 2 31  three close copies; also delays player 1
        stx NUSIZ0              ; 3 34
        stx NUSIZ1              ; 3 37
        sta RESP0               ; 3 40  column 57
        sta RESP1               ; 3 43  column 66
        stx VDELP1
        ldx #$10
        stx HMP0
        ldx #$20
        stx HMP1
        sta WSYNC
        sta HMOVE
        stx REFP0               ; D3 is clear
        stx REFP1
FirstPanelLine
        lda #NEXT_PANEL
PanelLine
        sta COLUP0              ; 3 62  not before 58, where the row above ends
        sta COLUP1              ; 3 65
        FEED NEXT_PANEL, GRP0   ; 5 70  first byte of text
        sta WSYNC               ; 3 73
        FEED NEXT_PANEL, COLUPF ; 5  5
        FEED NEXT_PANEL, PF0    ; 5 10
        FEED NEXT_PANEL, PF1    ; 5 15
        FEED NEXT_PANEL, PF2    ; 5 20
        FEED NEXT_PANEL, GRP1   ; 5 25  second
        FEED NEXT_PANEL, GRP0   ; 5 30  third
        lda #NEXT_PANEL         ; 2 32
        tax                     ; 2 34
        lda #NEXT_PANEL         ; 2 36
        tay                     ; 2 38
        lda #NEXT_PANEL         ; 2 40
        nop                     ; 2 42
        stx GRP1                ; 3 45  44-46: each write shows the byte before
        sty GRP0                ; 3 48  47-49
        sta GRP1                ; 3 51  49-51
        sta GRP0                ; 3 54  52-54
        lda #NEXT_PANEL         ; 2 56
        bne PanelLine           ; 3 59
        SAME_PAGE PanelLine, .
        DISPATCH                ;   71

; A colour of the background for each row. The last stays. One line and the rows.
Stripe  SUBROUTINE
        START_BAND CLEAR_WALLS
        lda #NEXT_PANEL
.row
        sta WSYNC
        sta COLUBK
        lda #NEXT_PANEL
        bne .row
        DISPATCH

; The title's big letters, or the top or bottom wall of the arena: 40 playfield
; cells to a row. One line, on which the side walls go on, and the rows.
Billboard SUBROUTINE
        START_BAND KEEP_WALLS   ;    26
        SLEEP 24                ; 24 50
        stx CTRLPF              ;  3 53  not mirrored, from the next line on
        lda #NEXT_PANEL
.row
        sta WSYNC
        sta COLUPF              ; 3  3
        FEED NEXT_PANEL, PF0    ; 5  8
        FEED NEXT_PANEL, PF1    ; 5 13
        FEED NEXT_PANEL, PF2    ; 5 18
        SLEEP 8                 ; 8 26
        FEED NEXT_PANEL, PF0    ; 5 31  28-48
        SLEEP 4                 ; 4 35
        FEED NEXT_PANEL, PF1    ; 5 40  38-54
        SLEEP 4                 ; 4 44
        FEED NEXT_PANEL, PF2    ; 5 49  48-64
        lda #NEXT_PANEL         ; 2 51
        bne .row                ; 3 54
        ldx #1                  ; 2 55
        stx CTRLPF              ; 3 58  the TIA looks at this bit at column 79 only
        DISPATCH                ;   71
