; The rules of the game.

TOP        = 158
FAST_SCORE = $10                ; from this score on, the stars fall twice as fast
CATCH_TONE = 4
MISS_TONE  = 7

NewGame subroutine
        lda #LIVES
        sta lives
        lda #0
        sta score
        lda #72
        sta basketX
NewStar lda starX               ; the next column of a cycle through 128
        asl
        asl
        sec
        adc starX
        adc #36
        and #$7F
        sta starX
        lda #TOP
        sta starY
        rts

; Plays one frame.
Play    subroutine
        lda chime               ; the sound fades
        sta AUDV0
        beq .input
        dec chime
.input  lda SWCHB
        lsr                     ; bit 0 is 0 while RESET is down
        bcc NewGame
        lda lives
        bne .alive
        bit INPT4               ; bit 7 is 0 while the fire button is down
        bpl NewGame
        rts

.alive  jsr Move
        bit CXP0FB              ; bit 6: the star touched the basket in the last picture
        bvs Catch
        lda score
        cmp #FAST_SCORE
        bcc .fall
        dec starY
.fall   dec starY
        beq Miss
        rts

Catch   subroutine
        lda score
        cmp #$99
        beq .sound
        sed
        adc #1                  ; the comparison has cleared the carry
        cld
        sta score
.sound  lda #CATCH_TONE
        bne Chime

Miss    dec lives
        lda #MISS_TONE
Chime   sta AUDC0
        lda #15
        sta AUDF0
        sta chime
        jmp NewStar
