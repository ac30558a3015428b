; A small cartridge of two banks. game.bin, game.dbg and game.lbl come from:
;   ca65 -g game.s && ld65 -C game.cfg game.o -o game.bin --dbgfile game.dbg -Ln game.lbl
        .include "vcs.inc"

colour = $F0

.macro  LINES count
        .repeat count
        sta WSYNC
        .endrepeat
.endmacro

.macro  SYNC
        lda #2
        sta VSYNC
        LINES 3
        lda #0
        sta VSYNC
.endmacro

.macro  FOOTER
        bit $1FF8
        jmp Start
        bit $1FF9
        jmp Paint
        .res 20
        .word $FFDC, $FFDC
.endmacro

        .zeropage
frames: .res 1
score:  .res 3

        .segment "BANK0"
.proc   Start
        sta WSYNC
        SYNC
        inc frames
        ldx #255
@line:  sta WSYNC
        dex
        bne @line
        jmp $FFE2
.endproc

        .segment "BANK1"
.proc   Paint
        lda Shades
        sta colour
        sta COLUBK
        ldx #3
wait:   sta WSYNC
        dex
        bne wait
        jmp $FFDC
.endproc
Shades: .byte $A9, $86

        .segment "END0"
        FOOTER
        .segment "END1"
        FOOTER
