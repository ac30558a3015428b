; The music: a tune over a bass and drums, a step every eight frames. Both pieces loop.

; A note is a voice in the top three bits, and its AUDF below them.
LOW             = 1 << 5
HIGH            = 2 << 5
PLUCKED         = 3 << 5
SNARE           = 4 << 5 | 3
__              = 0             ; a rest
ON              = 1             ; the note before goes on

; These are in tune with each other: the TIA divides its clock by AUDF + 1.
F2              = PLUCKED | 23
A2              = PLUCKED | 18
C3              = PLUCKED | 15
E3              = LOW | 31
F3              = LOW | 29
G3              = LOW | 26
A3              = LOW | 23
C4              = LOW | 19
D4              = LOW | 17
E4              = LOW | 15
F4              = LOW | 14
A4              = LOW | 11
B4              = HIGH | 31
C5              = HIGH | 29
D5              = HIGH | 26
E5              = HIGH | 23
G5              = HIGH | 19
A5              = HIGH | 17

HELD_VOLUME     = 4

; By voice: its AUDC, and its volume in each frame of a step.
VoiceTones      .byte 0, HORN, WHISTLE, BUZZ, NOISE
Envelopes       .byte 0, 0, 0, 0, 0, 0, 0, 0
                .byte 2, 7, 7, 6, 6, 5, 5, 4
                .byte 2, 7, 7, 6, 6, 5, 5, 4
                .byte 7, 6, 5, 4, 3, 2, 1, 0
                .byte 6, 4, 2, 1, 0, 0, 0, 0

PlayMusic subroutine
        ldy musicStep
        ldx #0
        lda Tune,y
        jsr PlayNote
        ldy musicStep
        inx
        lda Backing,y
        jsr PlayNote

        lda frame
        and #7
        cmp #7
        bne .done
        ldy musicStep
        iny
        cpy #VICTORY_STEP
        bne .notTitleEnd
        ldy #0
.notTitleEnd
        cpy #MUSIC_STEPS
        bne .stepped
        ldy #VICTORY_STEP
.stepped
        sty musicStep
.done   rts

; Plays note A on channel X. Keeps X.
PlayNote subroutine
        cmp #ON
        bne .struck
        lda #HELD_VOLUME
        sta AUDV0,x
        rts
.struck sta AUDF0,x
        lsr
        lsr
        and #%00111000
        sta temp
        lsr
        lsr
        lsr
        tay
        lda VoiceTones,y
        sta AUDC0,x
        lda frame
        and #7
        ora temp
        tay
        lda Envelopes,y
        sta AUDV0,x
        rts

Tune    .byte A4, ON, __, A4, E4, __, A4, B4,  C5, ON, ON, B4, A4, __, E4, __
        .byte A4, ON, __, A4, C5, __, D5, __,  E5, ON, ON, ON, ON, __, E5, D5
        .byte C5, ON, __, C5, A4, __, F4, A4,  C5, ON, ON, D5, C5, __, A4, __
        .byte B4, ON, __, B4, D5, __, G5, __,  D5, ON, ON, ON, B4, ON, ON, __
        .byte A5, ON, ON, G5, E5, __, A5, __,  G5, ON, E5, __, D5, __, C5, D5
        .byte E5, ON, ON, D5, C5, __, E5, __,  G5, ON, ON, ON, E5, ON, ON, __
        .byte A4, __, C5, __, A4, C5, D5, __,  C5, ON, A4, __, F4, __, A4, __
        .byte B4, ON, __, B4, E5, __, B4, __,  E4, __, E4, E4, E4, __, B4, __
VICTORY_STEP    = * - Tune
        .byte F4, ON, C4, F4, A4, ON, F4, A4,  C5, ON, A4, F4, C4, ON, ON, __
        .byte F3, F3, C4, C4, F4, ON, A4, F4,  C4, ON, F4, C4, F3, ON, C4, C4
        .byte F4, ON, C4, F4, A4, ON, F4, A4,  C5, C5, C5, A4, C5, ON, A4, C4
        .byte D5, ON, C5, A4, D5, ON, C5, A4,  F4, ON, F4, F4, F4, ON, C4, C4
MUSIC_STEPS     = * - Tune

; Sixteen steps of bass and drums on a low and a high note.
        MAC BARS
        .byte {1}, __, {2}, {1}, SNARE, __, {1}, {2}
        .byte {1}, __, {2}, {1}, SNARE, __, SNARE, SNARE
        ENDM

Backing BARS A2, A3
        BARS A2, A3
        BARS F2, F3
        BARS G3, D4
        BARS A2, A3
        BARS C3, G3
        BARS F2, F3
        BARS E3, E3
        REPEAT 4
        BARS F2, C3
        REPEND
