; The definitions with which both editions start. PLUS is 1 in Neon Bricks Plus, and otherwise 0.

        processor 6502
        IFNCONST PAL60
PAL60 = 0
        ENDIF
        include "vcs.h"
        include "../include/pages.h"
        include "../include/columns.h"
        include "layout.asm"
        include "colours.asm"
        include "ram.asm"
        include "macros.asm"
