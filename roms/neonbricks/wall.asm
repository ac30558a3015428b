; The kernel of the wall. Y is the upper zone's line, and X the row above the next.
; The figures in comments are the cycle on which each instruction ends.

; One line of a row of bricks: entry X of the wall at brightness {1}, with the
; ball's bits in A. The playfield is reflected.
        MAC BRICK_LINE
        sta GRP0                ; 3
        lda hue                 ; 6
        eor #STUD_LIGHT ^ {1}   ; 8
        sta COLUPF              ; 11
        lda wall0L,x            ; 15
        sta PF0                 ; 18  by 24
        lda wall1L,x            ; 22
        sta PF1                 ; 25  by 27
        lda wall2L,x            ; 29
        sta PF2                 ; 32  by 38
        dey                     ; 34
        lda wall0R,x            ; 38
        sta PF0                 ; 41  27 to 70
        lda wall2R,x            ; 45
        sta PF2                 ; 48  exactly
        lda wall1R,x            ; 52
        sta PF1                 ; 55  37 to 59
        ENDM

; One line of the row's studs. It shows only the left half of each brick, which tells neighbours apart.
        MAC STUD_LINE
        sta GRP0                ; 3
        lda wall0L,x            ; 7
        and #%01000000          ; 9
        sta PF0                 ; 12
        lda wall1L,x            ; 16
        and #%10101010          ; 18
        sta PF1                 ; 21
        lda wall2L,x            ; 25
        and #%01010101          ; 27
        sta PF2                 ; 30
        lda wall0R,x            ; 34
        and #%10000000          ; 36
        sta PF0                 ; 39
        lda wall2R,x            ; 43
        and #%10101010          ; 45
        sta PF2                 ; 48  exactly
        lda wall1R,x            ; 52
        and #%01010101          ; 54
        sta PF1                 ; 57
        dey                     ; 59
        ENDM

DrawRow SUBROUTINE
        ; Two dark lines lie above each row. The first looks the row up.
        sta WSYNC
        lda (ballPointer),y     ; 5
        sta GRP0                ; 8
        lda #0                  ; 10
        sta ENABL               ; 13
        sta PF0                 ; 16
        sta PF1                 ; 19
        sta PF2                 ; 22
        dey                     ; 24
        dex                     ; 26
        ONE_PAGE
        bpl .lookUp             ; 29
        jmp DrawFloor
.lookUp stx row                 ; 32
        END_PAGE
        lda wall0R,x            ; 36
        and #$0F                ; 38
        sta uncracked           ; 41
        clc                     ; 43
        adc palette             ; 46
        tax                     ; 48
        lda Palettes,x          ; 52
        sta hue                 ; 55
        sta COLUPF              ; 58
        ldx row                 ; 61
        lda wall0L,x            ; 65
        and #$0F                ; 67
        tax                     ; 69
        lda (ballPointer),y     ; 74
        nop                     ; 76

        ; The second places its yellow ball.
        sta GRP0                ; 3
        lda YellowPlaces,x      ; 7
        sta HMP1                ; 10
        and #$0F                ; 12
        tax                     ; 14
        ONE_PAGE
        beq .none               ; 16
        lda #%0110              ; 18
.none   sta yellowBits          ; 21
.place  dex
        bpl .place              ; 30 to 60
        END_PAGE
        sta RESP1               ; 33 to 63
        dey                     ; 65
        ldx row                 ; 68
        lda (ballPointer),y     ; 73

        ; The row is two lines of studs and five of bricks, of which the second and the fourth show only
        ; uncracked bricks. GRP1 is held back until the next line.
        sta WSYNC
        STUD_LINE
        lda (shotPointer),y     ; 64
        sta ENAM1               ; 67
        lda (ballPointer),y     ; 72
        sta WSYNC
        STUD_LINE
        lda.w yellowBits        ; 63
        sta GRP1                ; 66
        lda (ballPointer),y     ; 71
        sta HMOVE               ; 74  exactly, so that it leaves no black bar on the left wall
        nop                     ; 76
        BRICK_LINE $A
        lda yellowBits          ; 58
        beq .wide               ; 60
        lda #%1111              ; 62
.wide   sta GRP1                ; 65
        ldx uncracked           ; 68
        lda (ballPointer),y     ; 73
        sta WSYNC
        BRICK_LINE $8
        lda (sparkPointer),y    ; 60
        sta ENABL               ; 63
        ldx row                 ; 66
        lda (ballPointer),y     ; 71
        sta WSYNC
        BRICK_LINE $6
        lda (shotPointer),y     ; 60
        sta ENAM1               ; 63
        ldx uncracked           ; 66
        lda (ballPointer),y     ; 71
        sta WSYNC
        BRICK_LINE $6
        lda yellowBits          ; 58
        sta GRP1                ; 61
        ldx row                 ; 64
        lda (ballPointer),y     ; 69
        sta WSYNC
        BRICK_LINE $4
        lda #0                  ; 57
        sta GRP1                ; 60
        lda (shotPointer),y     ; 65
        sta ENAM1               ; 68
        jmp DrawRow             ; 71
