; Neon Bricks Plus: the same game with two more of its kind, two players, music, a demonstration and a table of
; scores on the SaveKey. 16K, F6 bank switching with Superchip RAM.
; It builds for NTSC, or with -DPAL60=1 for a PAL console at 60 frames a second.

PLUS = 1
        include "common.asm"
        include "../include/banks.h"
        include "plus/banks.asm"
        include "plus/ram.asm"
        include "plus/art.asm"

        SEG code

        BEGIN_BANK KERNEL_BANK
        include "kernel.asm"
        include "plus/kernel.asm"
        include "frame.asm"
        END_BANK KERNEL_BANK

        BEGIN_BANK RULES_BANK
        include "rules.asm"
        include "plus/game.asm"
        include "plus/screens.asm"
        include "plus/players.asm"
        include "plus/creep.asm"
        include "plus/captives.asm"
        include "plus/demo.asm"
        END_BANK RULES_BANK

        BEGIN_BANK TABLE_BANK
        include "plus/font.asm"
        include "plus/table.asm"
        END_BANK TABLE_BANK

        BEGIN_BANK KEY_BANK
        include "plus/savekey.asm"
        include "plus/scores.asm"
        include "../include/i2c.asm"
        END_BANK KEY_BANK
