; The kernel of the wall. Y is the upper zone's line, and A the ball's bits for it.
; The figures in comments are the cycle on which each instruction ends.

; One line of a row of bricks: entry X of the wall at brightness {1}, with the
; ball's bits in A. The playfield is reflected.
        MAC BRICK_LINE
        sta GRP0                ; 3
        lda hue                 ; 6
        ora #{1}                ; 8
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

        ONE_PAGE
DrawRow SUBROUTINE
        ; Two dark lines lie above each row. The first looks the row up.
        sta WSYNC
        sta GRP0                ; 3
        lda frameColour         ; 6
        sta COLUPF              ; 9
        lda #FRAME_BIT          ; 11
        sta PF0                 ; 14
        lda #0                  ; 16
        sta PF1                 ; 19
        sta PF2                 ; 22
        dey                     ; 24
        dec row                 ; 29
        bpl .lookUp             ; 32
        jmp DrawFloor
.lookUp ldx row                 ; 35
        lda wall0R,x            ; 39
        and #$0F                ; 41
        sta uncracked           ; 44
        ora palette             ; 47
        tax                     ; 49
        lda Palettes,x          ; 53
        sta hue                 ; 56
        ldx row                 ; 59
        lda wall0L,x            ; 63
        and #$0F                ; 65
        tax                     ; 67
        lda (ballPointer),y     ; 72

        ; The second places its yellow ball.
        sta WSYNC
        sta GRP0                ; 3
        lda YellowPlaces,x      ; 7
        sta HMP1                ; 10
        and #$0F                ; 12
        tax                     ; 14
        beq .none               ; 16
        lda #%1111              ; 18
.none   sta yellowBits          ; 21
.place  dex
        bpl .place              ; 30 to 60
        END_PAGE
        sta RESP1               ; 33 to 63
        dey                     ; 65
        ldx row                 ; 68
        lda (ballPointer),y     ; 73

        ; The row is seven lines, brightest in the middle. Every other one
        ; shows only uncracked bricks. GRP1 is held back until the next line.
        sta WSYNC
        BRICK_LINE $2
        lda yellowBits          ; 58
        and #%0110              ; 60
        sta GRP1                ; 63
        ldx uncracked           ; 66
        lda (ballPointer),y     ; 71
        sta HMOVE               ; 74  exactly, so that it leaves the frame whole
        nop                     ; 76
        BRICK_LINE $4
        lda yellowBits          ; 58
        sta GRP1                ; 61
        ldx row                 ; 64
        lda (ballPointer),y     ; 69
        sta WSYNC
        BRICK_LINE $8
        lda (sparkPointer),y    ; 60
        sta ENABL               ; 63
        ldx uncracked           ; 66
        lda (ballPointer),y     ; 71
        sta WSYNC
        BRICK_LINE $C
        lda (shotPointer),y     ; 60
        sta ENAM1               ; 63
        ldx row                 ; 66
        lda (ballPointer),y     ; 71
        sta WSYNC
        BRICK_LINE $8
        lda yellowBits          ; 58
        and #%0110              ; 60
        sta GRP1                ; 63
        ldx uncracked           ; 66
        lda (ballPointer),y     ; 71
        sta WSYNC
        BRICK_LINE $4
        lda #0                  ; 57
        sta GRP1                ; 60
        sta ENABL               ; 63
        ldx row                 ; 66
        lda (ballPointer),y     ; 71
        sta WSYNC
        BRICK_LINE $2
        lda (shotPointer),y     ; 60
        sta ENAM1               ; 63
        lda (ballPointer),y     ; 68
        jmp DrawRow             ; 71
