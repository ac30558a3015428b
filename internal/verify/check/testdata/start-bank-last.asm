; Of four banks, only the last has a reset vector.
        include frame.h
BANK    set 0
        repeat 3
        org $C000 + BANK * $1000
        rorg $F000
        bit $FFF9
        org $CFFC + BANK * $1000
        rorg $FFFC
        .word $F000 * !FAULTY, 0 ; want start-bank: begins at $0000
BANK    set BANK + 1
        repend
        org $F000
        rorg $F000
Start   bit $FFF9
        CLEAN_START
Frame   SYNC
        REST
        org $FFFC
        rorg $FFFC
        .word Start, Start
