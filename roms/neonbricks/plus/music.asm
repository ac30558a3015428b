; The music of Plus, as a part of Notes. A phrase is four chords of 48 frames; the first melody is TITLE_TUNE.

F3 = 29
F4 = 14
B4 = 31                         ; HIGH from here on
B5 = 15
SNARE = NOISE | 1

SECOND_MELODY = . - Notes
        .byte HIGH | A5, HIGH_Q | G5, HIGH_Q | E5, HIGH | A5, HIGH | C6
        .byte HIGH | A5, HIGH_Q | C5, LOW_Q | A4, HIGH | C5, HIGH | A5
        .byte HIGH | G5, HIGH_Q | E5, HIGH_Q | C5, HIGH | E5, HIGH | G5
        .byte HIGH | D5, HIGH_Q | B4, HIGH_Q | D5, HIGH | G5, HIGH | B5, END_OF_SOUND
LAST_MELODY = . - Notes
        .byte HIGH_Q | C6, HIGH_Q | A5, HIGH_Q | C6, HIGH_Q | A5, HIGH | C5, HIGH | A5
        .byte HIGH_Q | B5, HIGH_Q | G5, HIGH_Q | B5, HIGH_Q | G5, HIGH | D5, HIGH | G5
        .byte HIGH_Q | A5, HIGH_Q | E5, HIGH_Q | A5, HIGH_Q | C6, HIGH | E6, HIGH | C6
        .byte HIGH | B5, HIGH_Q | E5, HIGH_Q | B4, HIGH | E5, END_OF_SOUND

; The bass of a chord, from its root and another of its notes.
        MAC BASS
        .byte LOW | {1}, LOW_Q | {1}, LOW_Q | {1}, SNARE, LOW | {2}
        ENDM
FIRST_BASS = . - Notes
        BASS A3, E3
        BASS C4, G3
        BASS G3, D4
        BASS A3, E3
        .byte END_OF_SOUND
SECOND_BASS = . - Notes
        BASS A3, E3
        BASS F3, C4
        BASS C4, G3
        BASS G3, D4
        .byte END_OF_SOUND
LAST_BASS = . - Notes
        BASS F3, F4
        BASS G3, D4
        BASS A3, E4
        BASS E3, E4
        .byte END_OF_SOUND
