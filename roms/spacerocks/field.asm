; The kernel of the play area. Every line of it, the lines of a reposition too,
; strobes HMOVE and takes one byte from each of six streams.

; The first 18 cycles of a line: what must be in place by column 8 (cycle 25).
    MAC SHOW_LINE
        sta WSYNC
        sta HMOVE               ; 3  3
        lda #NEXT_GRP1          ; 2  5
        sta GRP1                ; 3  8  releases the delayed GRP0 and ENABL
        lda #NEXT_MISSILES      ; 2 10
        sta ENAM0               ; 3 13
        lsr                     ; 2 15
        sta ENAM1               ; 3 18
    ENDM

; FEED stream, register: 5 cycles.
    MAC FEED
        lda #{1}
        sta {2}
    ENDM

        ALIGN 256
; The event stream holds offsets into this table; field.h has the same order.
EventTable
        jmp Overscan
        jmp Panel
        jmp Billboard
        jmp Field
        jmp Player0Strobe0
        jmp Player0Strobe1
        jmp Player0Strobe2
        jmp Player0Strobe3
        jmp Player0Strobe4
        jmp Player0Strobe5
        jmp Player1Strobe0
        jmp Player1Strobe1
        jmp Player1Strobe2
        jmp Player1Strobe3
        jmp Player1Strobe4
        jmp Player1Strobe5

Field   SUBROUTINE
        START_BAND              ;   29
        stx VDELP1              ; 3 32
        ldx #$10                ; 2 34  one copy; missiles two wide
        stx NUSIZ0              ; 3 37
        stx NUSIZ1              ; 3 40
        ldx #SHOT_COLOUR        ; 2 42
        stx COLUP0              ; 3 45
        stx COLUP1              ; 3 48
        FEED NEXT_EVENT, COLUPF ; 5 53  the ball is a saucer's shot, or the stars
        FEED NEXT_EVENT, CTRLPF ; 5 58
        FEED NEXT_EVENT, HMBL   ; 5 63

; One pass is one scanline: 44 cycles with its WSYNC.
FieldLine
        SHOW_LINE               ;   18
FeedNextLine
        FEED NEXT_GRP0, GRP0    ; 5 23  delayed
        FEED NEXT_HMP0, HMP0    ; 5 28  not before 25, when this line's move is over
        FEED NEXT_HMP1, HMP1    ; 5 33
        FEED NEXT_BALL, ENABL   ; 5 38  delayed
        bpl FieldLine           ; 3 41
        SAME_PAGE FieldLine, .
        DISPATCH                ;   53, or 66 after a reposition

; The second line of a reposition. A size written in the blank is in force by the
; end of the draw under way, so it cannot spoil the next one.
    MAC DRESS_PLAYER
        SHOW_LINE                       ;   18
        FEED NEXT_EVENT, NUSIZ0 + {1}   ; 5 23
        FEED NEXT_EVENT, COLUP0 + {1}   ; 5 28
        jmp FeedNextLine                ; 3 31
    ENDM

; STROBE_PLAYER player, cycle: the first line of a reposition, an ordinary line
; with RESPx on that cycle. The two HMOVEs that follow reach 14 columns left and
; 16 right, so six strobes cover the line.
    MAC STROBE_PLAYER
        SHOW_LINE               ;   18
        FEED NEXT_GRP0, GRP0    ; 5 23
        IF {2} == 26
            sta RESP0 + {1}     ; 3 26
        ENDIF
        FEED NEXT_HMP0, HMP0    ; 5 28, or 31 after the strobe
        FEED NEXT_HMP1, HMP1    ; 5 33
        IF {2} == 36
            sta RESP0 + {1}     ; 3 36
        ENDIF
        FEED NEXT_BALL, ENABL   ; 5 38
        IF {2} > 36
            SLEEP {2} - 41
            sta RESP0 + {1}     ; 3 46, 56, 66 or 69
        ENDIF
        jmp DressPlayer{1}      ; 3 72 at the latest
    ENDM

DressPlayer0    DRESS_PLAYER 0
DressPlayer1    DRESS_PLAYER 1

Player0Strobe0  STROBE_PLAYER 0,26      ; column 15
Player0Strobe1  STROBE_PLAYER 0,36      ; 45
Player0Strobe2  STROBE_PLAYER 0,46      ; 75
Player0Strobe3  STROBE_PLAYER 0,56      ; 105
Player0Strobe4  STROBE_PLAYER 0,66      ; 135
Player0Strobe5  STROBE_PLAYER 0,69      ; 144
Player1Strobe0  STROBE_PLAYER 1,26
Player1Strobe1  STROBE_PLAYER 1,36
Player1Strobe2  STROBE_PLAYER 1,46
Player1Strobe3  STROBE_PLAYER 1,56
Player1Strobe4  STROBE_PLAYER 1,66
Player1Strobe5  STROBE_PLAYER 1,69
