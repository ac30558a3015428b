; The kernel of the play area. Every line of it, the lines of a reposition too,
; strobes HMOVE and takes one byte from each of six streams.

; A line starts with these two, which take 8 and 10 cycles after the WSYNC. What
; they write must be in place by column 8 (cycle 25).
    MAC START_LINE
        sta WSYNC
        sta HMOVE
        FEED NEXT_GRP1, GRP1    ; releases the delayed GRP0 and ENABL
    ENDM

; Leaves the ball's motion in A.
    MAC FEED_MISSILES
        FEED NEXT_MISSILES, ENAM0
        asl
        sta ENAM1
    ENDM

; The usual first 23 cycles.
    MAC SHOW_LINE
        START_LINE              ;     8
        FEED NEXT_GRP0, GRP0    ;  5 13  delayed until the next line
        FEED_MISSILES           ; 10 23
    ENDM

; The rest of a line's streams: 15 cycles. No motion may be written before cycle
; 25, when this line's move is over. Leaves the event flag in N.
    MAC FEED_NEXT_LINE
        FEED NEXT_HMP0, HMP0
        FEED NEXT_HMP1, HMP1
        FEED NEXT_BALL, ENABL   ; delayed
    ENDM

        ALIGN 256
; The event stream holds offsets into this table; picture.h has the same order.
EventTable
        jmp Overscan
        jmp SaveKey
        jmp Panel
        jmp FurtherPanel
        jmp Stripe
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

; One pass is one scanline: 44 cycles with its WSYNC.
PlainLoop
        SHOW_LINE               ;    23
        FEED_NEXT_LINE          ; 15 38
        bpl PlainLoop           ;  3 41
        DISPATCH                ;    53

; Duel's loop also moves the ball along the tether: 47 cycles.
TetherLoop
        SHOW_LINE               ;    23
        sta HMBL                ;  3 26
        FEED_NEXT_LINE          ; 15 41
        bpl TetherLoop          ;  3 44
        DISPATCH                ;    56
        SAME_PAGE EventTable, .
    IF PlainLoop - EventTable != PLAIN_LOOP || TetherLoop - EventTable != TETHER_LOOP
        ECHO "field.h must have the loops at", PlainLoop - EventTable, "and", TetherLoop - EventTable
        ERR
    ENDIF

; One line. The band above is never a field, so the missiles and the ball are dark.
Field   SUBROUTINE
        sta WSYNC
        FEED NEXT_EVENT, COLUPF ; 5  5  for the ball, and the walls of the arena
        FEED NEXT_EVENT, PF0    ; 5 10  those walls
        ldx #0                  ; 2 12
        stx GRP0                ; 3 15
        stx GRP1                ; 3 18
        stx VDELP1              ; 3 21
        stx PF1                 ; 3 24
        stx PF2                 ; 3 27
        ldx #$10                ; 2 29  one copy; missiles two wide
        stx NUSIZ0              ; 3 32
        stx NUSIZ1              ; 3 35
        ldx #SHOT_COLOUR        ; 2 37
        stx COLUP0              ; 3 40
        stx COLUP1              ; 3 43
        FEED NEXT_EVENT, CTRLPF ; 5 48
        FEED NEXT_EVENT, HMBL   ; 5 53
        FEED NEXT_EVENT, loopVector ; 5 58
        jmp (loopVector)        ; 5 63

; The second line of a reposition, on which the player is dark. A size written
; in the blank is in force by the end of the draw under way, so it cannot spoil
; the next one.
    MAC DRESS_PLAYER
        START_LINE                      ;     8
        FEED_MISSILES                   ; 10 18
        tax                             ;  2 20
        FEED NEXT_EVENT, NUSIZ0 + {1}   ;  5 25
        sta REFP0 + {1}                 ;  3 28
        stx HMBL                        ;  3 31
        FEED NEXT_EVENT, COLUP0 + {1}   ;  5 36
        FEED NEXT_GRP0, GRP0            ;  5 41
        FEED_NEXT_LINE                  ; 15 56
        bmi .event                      ;  2 58
        jmp (loopVector)                ;  5 63
.event  DISPATCH                        ;    72, or 73 across a page
    ENDM

; STROBE_PLAYER player, cycle: the first line of a reposition, an ordinary line
; with RESPx on that cycle. The two HMOVEs that follow reach 14 columns left and
; 16 right, so six strobes cover the line.
    MAC STROBE_PLAYER
        SHOW_LINE               ;   23
        IF {2} == 26
            sta RESP0 + {1}     ; 3 26
        ENDIF
        sta HMBL                ; 3 26, or 29 after the strobe
        FEED NEXT_HMP0, HMP0    ; 5 31
        IF {2} == 36
            nop                 ; 2 33
            sta RESP0 + {1}     ; 3 36
        ENDIF
        FEED NEXT_HMP1, HMP1    ; 5 36
        FEED NEXT_BALL, ENABL   ; 5 41
        IF {2} > 36
            SLEEP {2} - 44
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
