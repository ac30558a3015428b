; Neon Bricks: a ball-and-paddle game with computed levels, in 4K.
; It builds for NTSC, or with -DPAL60=1 for a PAL console at 60 frames a second.
; README.md is its manual and explains the kernel.

PLUS = 0
        include "common.asm"

        SEG code
        ORG $F000

        ; The kernel comes first, so that a change to the rules cannot push
        ; its tables and loops across a page boundary.
        include "kernel.asm"
        include "rules.asm"
        include "frame.asm"

        ORG $FFFC
        .word PowerOn, PowerOn
