// The title tune: sixteen bars in A minor, a melody over a bass line with drums.
#include "sound.h"

enum { FRAMES_PER_STEP = 9, STEPS_PER_BAR = 8, BARS = 16 };

// A character for each step. Capitals are the octave from C5, small letters the one below, and a dot holds the note.
static const char melody[BARS * STEPS_PER_BAR] =
    "a..aE.D." "C.b.a.e." "f..aC.a." "b..D..b."
    "a..aE.D." "C.D.E.G." "A..GE.C." "D.b.e..."
    "A.A.G.E." "A..G..E." "G.G.E.D." "b..D..G."
    "E.EDC.a." "C.Caf.a." "b.D.G.B." "A.......";

// The root of each bar's chord, in the octave below the small letters.
static const char roots[BARS] = "aafgacfe" "facgafga";

// For each note from A to G, in rising octaves. The TIA has no B3, G4 or F5 in tune, so the tune has none.
static const uint8_t bassPitches[] = {23, 0, 19, 17, 31, 29, 26};
static const Tone notes[2][7] = {
    {{LOW_TONE, 11, 9}, {TONE, B4, 9}, {LOW_TONE, 19, 9}, {LOW_TONE, 17, 9}, {LOW_TONE, 15, 9}, {LOW_TONE, 14, 9}},
    {{TONE, A5, 8}, {TONE, B5, 8}, {TONE, C5, 8}, {TONE, D5, 8}, {TONE, E5, 8}, {0}, {TONE, G5, 8}},
};

static uint8_t tuneStep, stepFrame;

void rewindTune(void) { tuneStep = stepFrame = 0; }

static void playMelody(Tone *tone) {
    int start = tuneStep;
    while (melody[start] == '.')
        start--;
    char note = melody[start];
    *tone = note >= 'a' ? notes[0][note - 'a'] : notes[1][note - 'A'];
    int age = (tuneStep - start) * FRAMES_PER_STEP + stepFrame;
    tone->volume = max(tone->volume - min(age / 2, 3) - age / 16, 0);
}

// A drum takes the first frames of each step: the bass drum, a cymbal, the snare and a cymbal.
static void playBass(Tone *tone) {
    static const Tone drums[] = {{BASS, 18, 11}, {NOISE, 1, 3}, {NOISE, 7, 8}, {NOISE, 1, 3}};
    int drumFrames = tuneStep & 1 ? 1 : 3;
    if (stepFrame < drumFrames) {
        *tone = drums[tuneStep % 4];
        tone->pitch += 3 * stepFrame;
    } else {
        *tone = (Tone){LOW_TONE, bassPitches[roots[tuneStep / STEPS_PER_BAR] - 'a'], 7 - stepFrame / 2};
    }
}

// Sound effects prefer channel 0, so the melody has the other.
void playTune(Tone tones[CHANNELS]) {
    playBass(&tones[0]);
    playMelody(&tones[1]);
    stepFrame++;
    if (stepFrame == FRAMES_PER_STEP) {
        stepFrame = 0;
        tuneStep = (tuneStep + 1u) % COUNT(melody);
    }
}
