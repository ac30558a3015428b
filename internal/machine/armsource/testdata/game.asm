; A DPC+ cartridge that calls its ARM once a frame.
        processor 6502
        include "vcs.h"
        include "macro.h"
        include "dpcplus.h"

total   = $0123         ; as a game tells its 6507 where a C variable is

        ORG $0000, 0
        .byte "DPC+ DPC+"
        ORG $0C00
        INCBIN "code.bin"

        ORG $6500
        RORG $F900
Start   CLEAN_START
Top     VERTICAL_SYNC
        lda #43
        sta TIM64T
        jsr CallARM ; outer
Wait    lda INTIM
        bne Wait
        ldx #220
Line    sta WSYNC
        dex
        bne Line
        jmp Top
CallARM lda #$FF
        sta CALLFUNCTION ; call
        rts ; after

        ORG $6BFC
        RORG $FFFC
        .word Start, Start
        REND
        ORG $7FFF
        .byte 0
