; Pictures and numbers 48 columns wide, in the middle of the screen: three copies of
; each player, with the graphics rewritten as the beam passes.

THREE_CLOSE     = 3
DIGIT_LINES     = 9

; Sets the players up for DrawNumber and DrawPicture. Takes the next line, on which
; the background becomes A, and ends after an HMOVE on the one after, where it becomes X.
BeginWide subroutine
        sta WSYNC               ; cost, total
        sta COLUBK              ; 3   3
        lda #THREE_CLOSE        ; 2   5
        sta NUSIZ0              ; 3   8
        sta NUSIZ1              ; 3  11
        sta VDELP0              ; 3  14
        sta VDELP1              ; 3  17
        sta REFP0               ; 3  20
        sta REFP1               ; 3  23
        lda #0                  ; 2  25
        sta GRP0                ; 3  28
        sta GRP1                ; 3  31
        sta GRP0                ; 3  34
        SLEEP 3                 ; 3  37
        sta RESP0               ; 3  40  column 57
        sta RESP1               ; 3  43  column 66
        lda #$10
        sta HMP0
        asl
        sta HMP1
        sta WSYNC
        sta HMOVE               ; to 56 and 64
        stx COLUBK
        rts

; Points digits at the BCD number at address X. 153 cycles with the call.
PointAtDigits subroutine
.pair   set 0
        REPEAT 3
        lda .pair,x
        lsr
        lsr
        lsr
        lsr
        tay
        lda DigitStarts,y
        sta digits + .pair * 4
        lda .pair,x
        and #$0F
        tay
        lda DigitStarts,y
        sta digits + .pair * 4 + 2
.pair   set .pair + 1
        REPEND
        lda #>Digits
        sta digits + 1
        sta digits + 3
        sta digits + 5
        sta digits + 7
        sta digits + 9
        sta digits + 11
        rts

; One line of a number, with ink {2}.
        MAC NUMBER_LINE
        ldy #{1}                ; 2  58
        lda {2}                 ; 3  61
        sta COLUP0              ; 3  64
        sta COLUP1              ; 3  67
        lda (digits),y          ; 5  72
        sta WSYNC               ; cost, total
        sta GRP0                ; 3   3
        lda (digits + 2),y      ; 5   8
        sta GRP1                ; 3  11
        lda (digits + 4),y      ; 5  16
        sta GRP0                ; 3  19
        lda (digits + 10),y     ; 5  24
        sta lastColumn          ; 3  27
        lda (digits + 8),y      ; 5  32
        tax                     ; 2  34
        lda (digits + 6),y      ; 5  39
        ldy lastColumn          ; 3  42
        sta GRP1                ; 3  45  44 or 45
        stx GRP0                ; 3  48
        sty GRP1                ; 3  51
        sta GRP0                ; 3  54  shows the last
        ENDM

; Draws the digits in upperInk and lowerInk on the next DIGIT_LINES lines.
DrawNumber subroutine
numberLine set 0
        REPEAT DIGIT_LINES
        IF numberLine < 4
        NUMBER_LINE numberLine, upperInk
        ELSE
        NUMBER_LINE numberLine, lowerInk
        ENDIF
numberLine set numberLine + 1
        REPEND
        jmp ClearPlayers

; Draws the picture that starts at row A, from the next line on. Call it by cycle 50
; of its line; it comes back at about cycle 20 of the line after the picture's last.
        ROOM_FOR 64
DrawPicture subroutine
        sta row
        tay
        lda PictureInk,y
        sta COLUP0
        sta COLUP1
        sta WSYNC               ; cost, total
.line   lda Picture0,y          ; 4   4
        sta GRP0                ; 3   7
        lda Picture1,y          ; 4  11
        sta GRP1                ; 3  14
        lda Picture2,y          ; 4  18
        sta GRP0                ; 3  21
        lda Picture5,y          ; 4  25
        sta lastColumn          ; 3  28
        ldx Picture4,y          ; 4  32
        lda Picture3,y          ; 4  36
        ldy lastColumn          ; 3  39
        nop                     ; 2  41
        sta GRP1                ; 3  44  44 or 45
        stx GRP0                ; 3  47
        sty GRP1                ; 3  50
        sta GRP0                ; 3  53  shows the last
        inc row                 ; 5  58
        ldy row                 ; 3  61
        lda PictureInk,y        ; 4  65
        sta COLUP0              ; 3  68
        sta COLUP1              ; 3  71
        lsr                     ; 2  73  an odd colour ends the picture
        bcc .line               ; 3  76
        SAME_PAGE DrawPicture, .

ClearPlayers subroutine
        lda #0
        sta GRP0
        sta GRP1
        sta GRP0
        rts

        ROOM_FOR 10 + 10 * DIGIT_LINES
DigitStarts
.digit  set 0
        REPEAT 10
        .byte <[Digits + .digit * DIGIT_LINES]
.digit  set .digit + 1
        REPEND
Digits  include "digits.h"

; Names the row at which a picture starts.
        MAC PICTURE
        IF artColumn == 0
{1} = * - Picture0
        ENDIF
        ENDM

; The left half, the right half and the colour of a row.
        MAC WIDE_ROW
        IF artColumn < 3
.half   set {1}
        .byte [.half >> [16 - 8 * artColumn]] & $FF
        ELSE
        IF artColumn < 6
.half   set {2}
        .byte [.half >> [40 - 8 * artColumn]] & $FF
        ELSE
        .byte {3}
        ENDIF
        ENDIF
        ENDM

        MAC END_PICTURE
        WIDE_ROW 0, 0, BLACK | 1
        ENDM

PICTURE_ROWS    = 75

; Lays down column {1} of all the pictures at label {2}.
        MAC PICTURE_COLUMN
artColumn set {1}
        ROOM_FOR PICTURE_ROWS
{2}
        include "pictures.h"
        SAME_PAGE {2}, . - 1
        ENDM

        PICTURE_COLUMN 0, Picture0
        PICTURE_COLUMN 1, Picture1
        PICTURE_COLUMN 2, Picture2
        PICTURE_COLUMN 3, Picture3
        PICTURE_COLUMN 4, Picture4
        PICTURE_COLUMN 5, Picture5
        PICTURE_COLUMN 6, PictureInk
