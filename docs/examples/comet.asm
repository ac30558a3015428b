; A comet crosses the sky, and now and then the picture jumps.
; docs/debug-tutorial.md finds out why.

        processor 6502
        include "vcs.h"
        include "macro.h"

COMET_TOP = 80

        seg.u ram
        org $80
cometX  ds 1

        seg code
        org $F000

Start   CLEAN_START
        lda #$1E
        sta COLUP0
        lda #$90
        sta COLUBK

Main    lda #2
        sta WSYNC
        sta VSYNC               ; lines 0-2
        sta WSYNC
        sta WSYNC
        sta WSYNC
        lda #0
        sta VSYNC

        jsr MoveComet           ; lines 3-39
        jsr PlaceComet          ; two of them
        ldx #35
        jsr SkipLines
        stx VBLANK

        jsr DrawSky             ; lines 40-231

        lda #2
        sta VBLANK
        ldx #29                 ; lines 232-260; Main's first WSYNC ends 261
        jsr SkipLines
        jmp Main

MoveComet SUBROUTINE
        ldx cometX
        inx
        cpx #152
        bcc .store
        ldx #0
.store  stx cometX
        rts

PlaceComet SUBROUTINE
        sta WSYNC
        lda cometX
        sec
.divide sbc #15                 ; 5 cycles, or 15 pixels, a turn
        bcs .divide
        eor #7
        asl
        asl
        asl
        asl
        sta HMP0
        sta RESP0
        sta WSYNC
        sta HMOVE
        rts

DrawSky SUBROUTINE
        ldx #0
.line   txa
        sec
        sbc #COMET_TOP
        tay
        lda #0
        cpy #8
        bcs .draw
        lda Comet,y
.draw   sta WSYNC
        sta GRP0
        inx
        cpx #192
        bne .line
        rts

SkipLines SUBROUTINE
.line   sta WSYNC
        dex
        bne .line
        rts

Comet   .byte %00000110
        .byte %00101111
        .byte %10011111
        .byte %01111111
        .byte %01111111
        .byte %10011111
        .byte %00101111
        .byte %00000110

        org $FFFC
        .word Start, Start
