; The rules that both editions have.

        include "game.asm"
        include "controls.asm"
        include "ball.asm"
        include "drift.asm"
        include "shot.asm"
        include "bricks.asm"
        include "yellow.asm"
        include "score.asm"
        include "levels.asm"
        include "sound.asm"

PowerOn SUBROUTINE
        cld
        lda #0
        tax
.clear  sta 0,x                 ; the TIA, then RAM
        txs
        inx
        bne .clear
        inc firstLevel
        IF PLUS
        jmp PowerOnPlus
        ELSE
        jsr ShowTitle           ; and on into frame.asm
        ENDIF
