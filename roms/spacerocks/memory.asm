; The console's RAM, and the job of each data fetcher. The game's variables are
; in the cartridge's RAM: arm/symbols.inc names them.

        SEG.U RAM
        ORG $80
eventVector     ds 2            ; into EventTable; the high byte never changes
loopVector      ds 2            ; to the field's loop, in the same page
keyByte         ds 1            ; on its way to or from the SaveKey
keyBytesLeft    ds 1
secondSwcha     ds 1            ; as read from a QuadTari's second socket
secondInpt4     ds 1
                                ; the rest is stack

; Fast fetch turns LDA # of these into a read of the stream. It does so for any
; LDA # below $28, so small constants are loaded through X and Y.
NEXT_GRP0       = <DF0DATA
NEXT_GRP1       = <DF1DATA
NEXT_HMP0       = <DF2DATA
NEXT_HMP1       = <DF3DATA
NEXT_MISSILES   = <DF4DATA      ; D1 missile 0, D0 missile 1, D6-D3 the ball's motion
NEXT_BALL       = <DF5DATA      ; D1 ball, D7 an event begins on this line
NEXT_EVENT      = <DF6DATA      ; where to go in EventTable, then what it needs
NEXT_PANEL      = <DF7DATA

; Outside the picture, fetcher 7 carries messages to and from the ARM.
MAIL_FETCHER    = 7
NEXT_MAIL       = <DF7DATA
POST_MAIL       = DF7WRITE

; AIM fetcher, address: point a fetcher at an offset in the cartridge's RAM.
    MAC AIM
        ldx #<[{2} - DISPLAY_RAM]
        stx DF0LOW + {1}
        ldx #>[{2} - DISPLAY_RAM]
        stx DF0HI + {1}
    ENDM

; FEED stream, register: 5 cycles.
    MAC FEED
        lda #{1}
        sta {2}
    ENDM

; DISPATCH: go to the next event. 13 cycles, with EventTable's jump.
    MAC DISPATCH
        lda #NEXT_EVENT
        sta eventVector
        jmp (eventVector)
    ENDM

; START_BAND walls: begin a line with everything dark, whatever the band above
; left on, or with KEEP_WALLS all but PF0. Ends by cycle 29 with X = 0.
CLEAR_WALLS     = 0
KEEP_WALLS      = 1
    MAC START_BAND
        sta WSYNC
        ldx #0                  ; 2  2
        stx ENABL               ; 3  5
        stx GRP0                ; 3  8
        stx GRP1                ; 3 11  releases the delayed ENABL and GRP0
        stx ENAM0               ; 3 14
        stx ENAM1               ; 3 17
        IF {1} == CLEAR_WALLS
            stx PF0             ; 3 20  due by 22
        ENDIF
        stx PF1                 ; 3 23
        stx PF2                 ; 3 26
        stx GRP0                ; 3 29  releases the delayed GRP1
    ENDM
