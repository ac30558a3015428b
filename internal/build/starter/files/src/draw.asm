; The picture. Player 0 is the basket and the ball is the star. The playfield has the score and the lives.

        if PAL60
SKY    = $D0
GROUND = $54
WICKER = $4A
GOLD   = $2E
        else
SKY    = $80
GROUND = $C4
WICKER = $2A
GOLD   = $1E
        endif
BLACK  = $00

; Sets up the TIA before the picture begins.
Prepare subroutine
        sta CXCLR
        lda #BLACK
        sta COLUBK
        lda #WICKER
        sta COLUP0
        lda #GOLD
        sta COLUPF
        lda #%101               ; a player of double width
        sta NUSIZ0
        lda #$20                ; a ball four pixels wide
        sta CTRLPF

        lda score               ; each digit has 8 rows in Digits
        and #$F0
        lsr
        sta tens
        lda score
        and #$0F
        asl
        asl
        asl
        sta ones

        lda basketX
        ldx #0
        jsr Place
        lda starX
        clc
        adc #16
        ldx #RESBL - RESP0
        jsr Place
        sta WSYNC
        sta HMOVE
        rts

        align 256               ; a branch that crosses a page takes a cycle longer, which would upset the timing

; Puts object X at column A. The TIA has no register for a column: an object goes wherever the beam is when its reset
; register is written, and HMOVE then shifts it by a few pixels.
Place   subroutine
        sta WSYNC
        sec
.wait   sbc #15                 ; five cycles, which is 15 pixels
        bcs .wait
        eor #7
        asl
        asl
        asl
        asl
        sta HMP0,x
        sta RESP0,x
        rts

; Draws the 192 lines of the picture: 24 of score, 162 of sky and 6 of ground.
Draw    subroutine
        ldy #24
.score  ldx tens                ; a row of Digits has the digit twice: for the tens, and for the ones
        lda Digits,x
        and #$F0
        sta row
        ldx ones
        sta WSYNC               ; cost, total
        lda Digits,x            ; 4   4
        and #$0F                ; 2   6
        ora row                 ; 3   9
        sta PF1                 ; 3  12  due by 28, when the beam reaches the score
        tya                     ; 2  14
        and #3                  ; 2  16
        bne .same               ; 2  18  a row is four lines high
        inc tens                ; 5  23
        inc ones                ; 5  28
        bne .lives              ; 3  31
.same   SLEEP 12                ;12  31
.lives  SLEEP 4                 ; 4  35
        ldx lives               ; 3  38
        lda Pips,x              ; 4  42
        sta PF1                 ; 3  45  after the score, at 39: the right half of the line shows the lives
        dey
        bne .score

        sta WSYNC
        sty PF1
        lda lives               ; the sky goes dark when the game is over
        beq .night
        lda #SKY
.night  sta COLUBK
        ldy #161
.line   ldx #0
        tya
        sec
        sbc starY
        cmp #6                  ; the star is six lines high
        bcs .basket
        ldx #2
.basket lda #0
        cpy #9
        bcs .show
        lda Basket-1,y
.show   sta WSYNC
        sta GRP0
        stx ENABL
        dey
        bne .line

        ldx #6
        lda #GROUND
.ground sta WSYNC
        sta COLUBK
        sty GRP0
        sty ENABL
        dex
        bne .ground
        rts

        align 256               ; a table that crosses a page takes a cycle longer to read

Digits  .byte $00, $EE, $AA, $AA, $AA, $EE, $00, $00
        .byte $00, $44, $CC, $44, $44, $EE, $00, $00
        .byte $00, $EE, $22, $EE, $88, $EE, $00, $00
        .byte $00, $EE, $22, $66, $22, $EE, $00, $00
        .byte $00, $AA, $AA, $EE, $22, $22, $00, $00
        .byte $00, $EE, $88, $EE, $22, $EE, $00, $00
        .byte $00, $EE, $88, $EE, $AA, $EE, $00, $00
        .byte $00, $EE, $22, $22, $22, $22, $00, $00
        .byte $00, $EE, $AA, $EE, $AA, $EE, $00, $00
        .byte $00, $EE, $AA, $EE, $22, $EE, $00, $00

; A bar for each life, up to four
Pips    .byte %00000000, %00000010, %00001010, %00101010
        ds LIVES, %10101010

; From the bottom up
Basket  .byte %00111100
        .byte %01111110
        .byte %01011010
        .byte %01111110
        .byte %11011011
        .byte %11111111
        .byte %10000001
        .byte %10000001
