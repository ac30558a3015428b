; TankX: a vertical scroller for the Atari 2600 in which the player sets the pace.
; 16K, F6 bank switching, NTSC. README.md is the manual.

        processor 6502
NO_ILLEGAL_OPCODES = 1
        include "vcs.h"
        include "macro.h"
        include "../include/pages.h"
        include "../include/columns.h"
        include "constants.h"
        include "macros.h"
        include "ram.h"

        seg cartridge

        BEGIN_BANK RULES_BANK
        include "main.asm"
        include "states.asm"
        include "controls.asm"
        include "player.asm"
        include "waves.asm"
        include "placement.asm"
        include "enemies.asm"
        include "movement.asm"
        include "collisions.asm"
        include "powerups.asm"
        include "score.asm"
        include "view.asm"
        END_BANK RULES_BANK

        BEGIN_BANK FIELD_BANK
        include "fieldart.asm"
        include "terrain.asm"
        include "field.asm"
        END_BANK FIELD_BANK

        BEGIN_BANK PANEL_BANK
        include "wide.asm"
        include "dashboard.asm"
        include "title.asm"
        END_BANK PANEL_BANK

        BEGIN_BANK DEVICE_BANK
        include "sound.asm"
        include "savekey.asm"
        include "record.asm"
        include "i2c.asm"
        END_BANK DEVICE_BANK
