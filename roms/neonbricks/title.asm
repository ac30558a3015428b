; The title's wall, which spells BRICKS.

; A byte whose bits are those of {1}, backwards.
        MAC BACKWARDS
BITS    SET 0
SHIFT   SET 0
        REPEAT 8
BITS    SET [BITS << 1] | [[[{1}] >> SHIFT] & 1]
SHIFT   SET SHIFT + 1
        REPEND
        .byte BITS
        ENDM

; Byte COLUMN of row LINE of a wall, from its two halves of 18 cells.
        MAC TITLE_ROW
        IF COLUMN == 0
            BACKWARDS [{1} >> 16] | %1000
        ENDIF
        IF COLUMN == 1
            .byte [{1} >> 8] & $FF
        ENDIF
        IF COLUMN == 2
            BACKWARDS {1}
        ENDIF
        IF COLUMN == 3
            .byte {2} >> 10
        ENDIF
        IF COLUMN == 4
            BACKWARDS {2} >> 2
        ENDIF
        IF COLUMN == 5
            .byte [[{2} << 6] & $C0] | FRAME_BIT | LINE
        ENDIF
LINE    SET LINE + 1
        ENDM

; From the lowest row up.
TitleWall
COLUMN  SET 0
        REPEAT 6
LINE    SET 0
        TITLE_ROW %011110010001011110,%011100100010011100
        TITLE_ROW %010001010001001100,%100010100010100010
        TITLE_ROW %010001010010001100,%100000100100000010
        TITLE_ROW %010001010100001100,%100000101000000010
        TITLE_ROW %011110011110001100,%100000110000011100
        TITLE_ROW %010001010001001100,%100000101000100000
        TITLE_ROW %010001010001001100,%100010100100100010
        TITLE_ROW %011110011110011110,%011100100010011100
        ds TOUGH_ROWS, 0
COLUMN  SET COLUMN + 1
        REPEND
