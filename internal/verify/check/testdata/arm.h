; A DPC+ cartridge whose last bank holds the program, and whose first holds Thumb code at $C08.
        mac ARM_CODE
        org $0000
        .byte "DPC+DPC+"
        org $0C08
        endm

        mac LAST_BANK
        org $5C00
        rorg $F000
        ds $80, 0
        endm

        mac DPC_END
        org $6BFC
        rorg $FFFC
        .word Start, Start
        org $7FFF
        .byte 0
        endm
