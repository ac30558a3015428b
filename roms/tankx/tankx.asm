; TankX: a vertical scroller for the Atari 2600 in which the player sets the pace.
; 32K, F4 bank switching with Superchip RAM. README.md is the manual.
; It builds for NTSC, or with -DPAL60=1 for a PAL console at 60 frames a second.

        processor 6502
NO_ILLEGAL_OPCODES = 1
        IFNCONST PAL60
PAL60 = 0
        ENDIF
        include "vcs.h"
        include "macro.h"
        include "../include/pages.h"
        include "../include/columns.h"
        include "../include/banks.h"
        include "constants.h"
        include "colours.h"
        include "banks.h"
        include "macros.h"
        include "ram.h"

        seg cartridge

        BEGIN_BANK RULES_BANK
        include "main.asm"
        include "states.asm"
        include "controls.asm"
        include "initials.asm"
        include "pilot.asm"
        include "stages.asm"
        include "player.asm"
        include "cannon.asm"
        include "fuel.asm"
        include "enemies.asm"
        include "movement.asm"
        include "boss.asm"
        include "collisions.asm"
        include "powerups.asm"
        include "score.asm"
        END_BANK RULES_BANK

        BEGIN_BANK ROAD_BANK
        include "waves.asm"
        include "placement.asm"
        END_BANK ROAD_BANK

        BEGIN_BANK VIEW_BANK
        include "view.asm"
        include "bossview.asm"
        include "lands.asm"
        END_BANK VIEW_BANK

        BEGIN_BANK FIELD_BANK
        include "fieldart.asm"
        include "field.asm"
        END_BANK FIELD_BANK

        BEGIN_BANK BOSS_BANK
        include "bossart.asm"
        include "bosszone.asm"
        END_BANK BOSS_BANK

        BEGIN_BANK PANEL_BANK
        include "wideart.asm"
        include "wide.asm"
        include "dashboard.asm"
        include "screens.asm"
        END_BANK PANEL_BANK

        BEGIN_BANK SKY_BANK
        include "sky.asm"
        END_BANK SKY_BANK

        BEGIN_BANK DEVICE_BANK
        include "sound.asm"
        include "music.asm"
        include "table.asm"
        include "savekey.asm"
        include "record.asm"
        include "../include/i2c.asm"
        END_BANK DEVICE_BANK
