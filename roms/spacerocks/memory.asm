; The console's RAM, and the job of each data fetcher. The game's variables are
; in the cartridge's RAM: arm/symbols.inc names them.

        SEG.U RAM
        ORG $80
eventVector     ds 2            ; into EventTable; the high byte never changes
                                ; the rest is stack

; Fast fetch turns LDA # of these into a read of the stream. It does so for any
; LDA # below $28, so small constants are loaded through X and Y.
NEXT_GRP0       = <DF0DATA
NEXT_GRP1       = <DF1DATA
NEXT_HMP0       = <DF2DATA
NEXT_HMP1       = <DF3DATA
NEXT_MISSILES   = <DF4DATA      ; D1 missile 0, D2 missile 1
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

; DISPATCH: go to the next event. 13 cycles, with EventTable's jump.
    MAC DISPATCH
        lda #NEXT_EVENT
        sta eventVector
        jmp (eventVector)
    ENDM

; START_BAND: begin a line with everything dark, whatever the band above left
; on. Ends on cycle 29 with X = 0.
    MAC START_BAND
        sta WSYNC
        ldx #0                  ; 2  2
        stx ENABL               ; 3  5
        stx GRP0                ; 3  8
        stx GRP1                ; 3 11  releases the delayed ENABL and GRP0
        stx ENAM0               ; 3 14
        stx ENAM1               ; 3 17
        stx PF0                 ; 3 20  due by 22
        stx PF1                 ; 3 23
        stx PF2                 ; 3 26
        stx GRP0                ; 3 29  releases the delayed GRP1
    ENDM
