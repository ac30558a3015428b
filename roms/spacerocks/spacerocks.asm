; Space Rocks: a 32K DPC+ cartridge.
;
; The game itself is C, in arm/, and runs on the cartridge's ARM twice a frame.
; The 6507 passes it the controls and then plays back the streams that it wrote.
; README.md explains the kernel.
;
;   $0000  3K   driver (a stub, unless DRIVER_FILE is defined)
;   $0C00  22K  banks 0-4 and most of 5: Thumb code and its tables
;   $6500  2K   the rest of bank 5: all of the 6507 code
;   $6C00  5K   sprites, which the ARM reads from here. The driver also copies
;               them to the cartridge's RAM, where the ARM clears what it uses.
;
; Define PAL60 for the colours of a PAL television.

        processor 6502
        include "vcs.h"
        include "macro.h"
        include "dpcplus.h"
        include "../include/pages.h"
        include "arm/symbols.inc"
        include "memory.asm"

        SEG CARTRIDGE
        ORG $0000, 0
    IFCONST DRIVER_FILE
        INCBIN "driver.bin"
    ELSE
        ; Emulators know a DPC+ image by this text appearing twice.
        .byte "DPC+ image without a driver. A Harmony cartridge needs its DPC+ driver here."
    ENDIF

        ORG $0C00
        INCBIN "arm/thumb.bin"

        ORG $6500
        RORG $F900
        include "field.asm"
        include "panels.asm"
        include "frame.asm"
        include "savekey.asm"
        .byte "QUADR"           ; tells emulators of a QuadTari in the right port

    IF . > $FFF6
        ECHO "The 6507 code has reached the hot spots"
        ERR
    ENDIF

        ORG $6BFC
        RORG $FFFC
        .word Reset, Reset
        REND

        ORG $6C00
        INCBIN "arm/sprites.bin"

        ORG $7FFF
        .byte 0
