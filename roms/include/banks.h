; The layout of a cartridge with several banks of 4K and Superchip RAM.

; BANK_OFFSET bank, offset: goes on at that place. Each bank has its own addresses ($1000, $3000 and so on
; to $F000), so a label names one place.
        MAC BANK_OFFSET
        org {1} * $1000 + {2}
        rorg $1000 + {1} * $2000 + {2}
        ENDM

; The Superchip's two ports hide the first page of every bank.
        MAC BEGIN_BANK
        BANK_OFFSET {1}, 0
        ds $100, $FF
        ENDM
