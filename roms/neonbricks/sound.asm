; Sound. Voice 0 plays effects and voice 1 tunes, both from Notes. Each note
; starts loud and dies away.

; The top three bits of a note choose its waveform and its frames.
LOW     = 1 << 5                ; a pure tone of 5,240 Hz / divisor
HIGH    = 2 << 5                ; a pure tone of 15,720 Hz / divisor
LOW_Q   = 3 << 5                ; the same two, quick
HIGH_Q  = 4 << 5
METAL   = 5 << 5
BUZZ    = 6 << 5
NOISE   = 7 << 5
END_OF_SOUND = 0

Waveforms = . - 1
        .byte 12, 4, 12, 4, 1, 6, 8
Lengths = . - 1
        .byte 12, 12, 6, 6, 9, 12, 12

; The scale is A minor, in whole-number ratios. AUDF is the divisor less 1.
E3 = 31
G3 = 26
A3 = 23
C4 = 19
D4 = 17
E4 = 15
A4 = 11
C5 = 29                         ; HIGH from here on
D5 = 26
E5 = 23
G5 = 19
A5 = 17
C6 = 14
E6 = 11
G6 = 9

Notes   .byte END_OF_SOUND
ROW_SOUNDS = . - Notes          ; from the lowest row up
        .byte LOW | E4, END_OF_SOUND
        .byte LOW | A4, END_OF_SOUND
        .byte HIGH | C5, END_OF_SOUND
        .byte HIGH | D5, END_OF_SOUND
        .byte HIGH | E5, END_OF_SOUND
        .byte HIGH | G5, END_OF_SOUND
        .byte HIGH | A5, END_OF_SOUND
        .byte HIGH | C6, END_OF_SOUND
PADDLE_SOUND = . - Notes
        .byte LOW | A3, END_OF_SOUND
WALL_SOUND = . - Notes
        .byte LOW_Q | E3, END_OF_SOUND
CRACK_SOUND = . - Notes
        .byte METAL | 2, END_OF_SOUND
SHOT_SOUND = . - Notes
        .byte NOISE | 3, END_OF_SOUND
YELLOW_TUNE = . - Notes
        .byte HIGH_Q | C6, HIGH | G6, END_OF_SOUND
EXTRA_TUNE = . - Notes
        .byte HIGH_Q | G5, HIGH_Q | C6, HIGH_Q | E6, HIGH_Q | C6
        .byte HIGH_Q | E6, HIGH | G6, END_OF_SOUND
START_TUNE = . - Notes
        .byte LOW_Q | A3, LOW_Q | C4, LOW_Q | E4, LOW_Q | A4
        .byte HIGH_Q | C5, HIGH_Q | E5, HIGH | A5, END_OF_SOUND
CLEARED_TUNE = . - Notes
        .byte HIGH_Q | C5, HIGH_Q | E5, HIGH_Q | G5, HIGH | C6
        .byte HIGH_Q | G5, HIGH_Q | C6, HIGH_Q | E6, HIGH | G6, END_OF_SOUND
LOST_TUNE = . - Notes
        .byte NOISE | 12, BUZZ | 5, BUZZ | 7, BUZZ | 11, END_OF_SOUND
OVER_TUNE = . - Notes
        .byte HIGH | E5, HIGH | D5, HIGH | C5, LOW | A4, LOW | E4, LOW | D4
        .byte LOW | C4, LOW | A3, LOW | A3, END_OF_SOUND
TITLE_TUNE = . - Notes
        .byte LOW | A3, LOW_Q | E4, LOW_Q | A4, HIGH | E5, HIGH_Q | C5, LOW_Q | A4
        .byte LOW | C4, LOW_Q | E4, HIGH_Q | C5, HIGH | G5, HIGH_Q | E5, HIGH_Q | C5
        .byte LOW | G3, LOW_Q | D4, HIGH_Q | D5, HIGH | G5, HIGH_Q | E5, HIGH_Q | D5
        .byte LOW | A3, HIGH_Q | C5, HIGH_Q | E5, HIGH | A5, END_OF_SOUND
        IF PLUS
WARNING_SOUND = . - Notes
        .byte BUZZ | 15, END_OF_SOUND
DROPPED_SOUND = . - Notes
        .byte LOW_Q | A4, LOW_Q | E4, LOW | A3, END_OF_SOUND
        include "plus/music.asm"
        ENDIF

; Both start sound X with the next frame, and keep Y.
StartEffect
        stx tune
        lda #0
        sta noteTime
        rts
StartTune
        stx tune + 1
        lda #0
        sta noteTime + 1
        rts

PlaySounds SUBROUTINE
        ldx #1
.voice  lda noteTime,x
        beq .next
        dec noteTime,x
        bne .volume
.next   ldy tune,x
        lda Notes,y
        beq .volume
        inc tune,x
        sta AUDF0,x
        lsr
        lsr
        lsr
        lsr
        lsr
        tay
        lda Waveforms,y
        sta AUDC0,x
        lda Lengths,y
        sta noteTime,x
.volume lda noteTime,x
        sta AUDV0,x
        dex
        bpl .voice
        rts
