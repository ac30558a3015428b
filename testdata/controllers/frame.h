; What the controller test programs share: a start, and a 262-line frame around their own two routines.
; EachFrame runs once in the vertical blank, and EachLine on each line of the picture.

        processor 6502
        include "vcs.h"
        include "macro.h"

PICTURE_LINES = 192

        seg code
        org $F000
Start   CLEAN_START
Frame   VERTICAL_SYNC
        lda #$82                ; blank, and empty the capacitors
        sta VBLANK
        lda #76
        sta TIM64T
        sta WSYNC
        lda #2
        sta VBLANK
        jsr EachFrame
.wait   lda INTIM
        bne .wait
        sta VBLANK
        ldy #0
.line   sta WSYNC
        jsr EachLine
        iny
        cpy #PICTURE_LINES
        bne .line
        sta WSYNC
        jmp Frame

        mac VECTORS
        org $FFFC
        .word Start, Start
        endm
