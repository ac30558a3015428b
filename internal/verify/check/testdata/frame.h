; The parts of a correct program. Each program here is assembled twice: with FAULTY = 1 it must give
; exactly the findings that its "want KIND: words" comments name, and with FAULTY = 0 none.
        processor 6502
        include vcs.h
        include macro.h

counter = $80
colour  = $81

        mac SYNC
        VERTICAL_SYNC
        lda #43
        sta TIM64T
        endm

        mac WAIT
.wait   lda INTIM
        bne .wait
        endm

; The rest of a frame of 262 lines, or of as many more as the argument says.
        mac PICTURE
        sta WSYNC
        lda colour
        sta COLUBK
        ldx #(221 + {1}) / 2
.lines  sta WSYNC
        sta WSYNC
        dex
        bne .lines
        repeat (221 + {1}) & 1
        sta WSYNC
        repend
        inc counter
        endm

        mac REST
        WAIT
        PICTURE 1
        jmp Frame
        endm

; Clears the TIA, and RAM below an address.
        mac CLEAR_BELOW
        cld
        ldx #$FF
        txs
        lda #0
        ldx #{1} - 1
.clear  sta 0,x
        dex
        bne .clear
        endm

        mac VECTORS
        org $FFFC
        .word Start, Start
        endm
