// Sound effects, and the sharing of the two channels.
#include "sound.h"

// A sound is a list of sweeps, and then a zero byte.
typedef struct {
    uint8_t frames, timbre;
    uint8_t pitch, volume;        // in the first frame
    int8_t pitchStep, volumeStep; // in 16ths, for each frame after it
} Sweep;

#define SWEEP(frames, timbre, fromPitch, toPitch, fromVolume, toVolume) \
    frames, timbre, fromPitch, fromVolume, 16 * (toPitch - fromPitch) / frames, 16 * (toVolume - fromVolume) / frames
#define NOTE(frames, timbre, pitch) SWEEP(frames, timbre, pitch, pitch, 9, 2)
#define SOUND(...) (const Sweep *)(const int8_t[]){__VA_ARGS__, 0}

static const Sweep *const sounds[SOUNDS] = {
    [SILENCE] = SOUND(SWEEP(1, 0, 0, 0, 0, 0)),
    [SOUND_HOMING] = SOUND(SWEEP(8, REED, 9, 7, 3, 1), SWEEP(16, REED, 7, 7, 1, 0)),
    [SOUND_THRUST] = SOUND(SWEEP(3, NOISE, 14, 14, 4, 4), SWEEP(3, NOISE, 16, 16, 3, 3)),
    [SOUND_LARGE_SAUCER] = SOUND(SWEEP(8, LOW_TONE, 17, 11, 3, 4), SWEEP(8, LOW_TONE, 11, 17, 4, 3)),
    [SOUND_SMALL_SAUCER] = SOUND(SWEEP(5, TONE, 17, 11, 3, 3), SWEEP(5, TONE, 11, 17, 3, 3)),
    [SOUND_SHIELD] = SOUND(SWEEP(4, BUZZ, 7, 5, 4, 3)),
    [SOUND_LOW_BEAT] = SOUND(SWEEP(8, BASS, 14, 14, 12, 3)),
    [SOUND_HIGH_BEAT] = SOUND(SWEEP(8, BASS, 13, 13, 12, 3)),
    [SOUND_SAUCER_FIRE] = SOUND(SWEEP(9, REED, 1, 6, 7, 2)),
    [SOUND_FIRE] = SOUND(SWEEP(10, TONE, 7, 27, 8, 1)),
    [SOUND_SMALL_BANG] = SOUND(SWEEP(14, NOISE, 4, 10, 10, 0)),
    [SOUND_MEDIUM_BANG] = SOUND(SWEEP(20, NOISE, 10, 19, 12, 0)),
    [SOUND_LARGE_BANG] = SOUND(SWEEP(28, NOISE, 18, 31, 14, 0)),
    [SOUND_CRAFT_BANG] = SOUND(SWEEP(8, BUZZ, 2, 12, 13, 10), SWEEP(26, NOISE, 8, 26, 13, 0)),
    [SOUND_BOUNCE] = SOUND(SWEEP(10, LOW_TONE, 28, 12, 12, 2)),
    [SOUND_ARRIVE] = SOUND(SWEEP(12, LOW_TONE, 22, 4, 3, 8)),
    [SOUND_HYPERSPACE] = SOUND(SWEEP(22, BUZZ, 1, 20, 9, 1)),
    [SOUND_HUNTER] = SOUND(SWEEP(14, REED, 14, 6, 9, 5), SWEEP(14, REED, 14, 6, 9, 5), SWEEP(20, REED, 14, 6, 9, 0)),
    [SOUND_SELECT] = SOUND(NOTE(4, TONE, G5), NOTE(6, TONE, C6)),
    [SOUND_TICK] = SOUND(NOTE(4, TONE, E6)),
    [SOUND_CRYSTAL] = SOUND(NOTE(3, TONE, G5), NOTE(3, TONE, B5), NOTE(3, TONE, E6), NOTE(14, TONE, G6)),
    [SOUND_CRIPPLE] = SOUND(SWEEP(6, NOISE, 2, 8, 15, 12), SWEEP(34, BUZZ, 6, 28, 13, 2)),
    [SOUND_PING] = SOUND(SWEEP(2, NOISE, 2, 2, 9, 9), SWEEP(10, TONE, 6, 9, 8, 0)),
    [SOUND_SHATTER] = SOUND(SWEEP(4, NOISE, 6, 2, 13, 11), SWEEP(20, REED, 2, 12, 11, 0)),
    [SOUND_COMET] = SOUND(SWEEP(8, TONE, C6, C6, 6, 4), SWEEP(8, TONE, G5, G5, 6, 4)),
    [SOUND_FUSE] = SOUND(SWEEP(2, NOISE, 1, 1, 9, 9), SWEEP(3, NOISE, 2, 2, 5, 5)),
    [SOUND_START] = SOUND(NOTE(6, LOW_TONE, C5), NOTE(6, LOW_TONE, G5), NOTE(12, LOW_TONE, C6)),
    [SOUND_WAVE_CLEARED] = SOUND(NOTE(7, TONE, C5), NOTE(7, TONE, E5), NOTE(7, TONE, G5), NOTE(12, TONE, C6),
                                 NOTE(6, TONE, G5), NOTE(22, TONE, C6)),
    [SOUND_WRECK] = SOUND(SWEEP(10, NOISE, 4, 20, 15, 15), SWEEP(14, RUMBLE, 6, 14, 15, 11),
                          SWEEP(56, NOISE, 20, 31, 14, 0)),
    [SOUND_EXTRA_SHIP] = SOUND(NOTE(5, TONE, C6), NOTE(5, TONE, E6), NOTE(5, TONE, G6), NOTE(5, TONE, C6),
                               NOTE(5, TONE, E6), NOTE(5, TONE, G6), NOTE(5, TONE, E6), NOTE(14, TONE, G6)),
    [SOUND_GAME_OVER] = SOUND(NOTE(18, LOW_TONE, A5), NOTE(18, LOW_TONE, G5), NOTE(18, LOW_TONE, E5),
                              NOTE(18, LOW_TONE, D5), SWEEP(48, LOW_TONE, C5, C5, 9, 0)),
};

typedef struct {
    Sound sound;
    uint8_t sweep, frame;
} Voice;

// In the order in which the 6507 stores them, from AUDV1 down to AUDC0.
struct {
    uint8_t volume[CHANNELS], pitch[CHANNELS], timbre[CHANNELS];
} audioRegisters;

static Voice voices[CHANNELS];
static uint8_t sustained; // a bit for each looping sound asked for in this frame

static bool loops(Sound sound) { return sound <= SOUND_FUSE; }

static Voice *voiceOf(Sound sound) {
    return voices[0].sound == sound ? &voices[0] : voices[1].sound == sound ? &voices[1] : 0;
}

static void start(Voice *voice, Sound sound) {
    voice->sound = sound;
    voice->sweep = voice->frame = 0;
}

void playSound(Sound sound) {
    Voice *voice = voiceOf(sound);
    if (!voice)
        voice = &voices[voices[1].sound < voices[0].sound];
    // A bang is over its best part after a few frames, and then gives way to any sound but a loop.
    if (voice->sound <= sound || (voice->sound <= SOUND_LARGE_BANG && voice->frame > 8 && !loops(sound)))
        start(voice, sound);
}

void sustainSound(Sound sound) {
    sustained |= 1 << sound;
    if (!voiceOf(sound))
        playSound(sound);
}

void silence(void) {
    for (int channel = 0; channel < CHANNELS; channel++)
        start(&voices[channel], SILENCE);
}

// Gives the next frame of a voice's sound.
static void playVoice(Voice *voice, Tone *tone) {
    const Sweep *sweep = &sounds[voice->sound][voice->sweep];
    tone->timbre = sweep->timbre;
    tone->pitch = sweep->pitch + sweep->pitchStep * voice->frame / 16;
    tone->volume = sweep->volume + sweep->volumeStep * voice->frame / 16;
    voice->frame++;
    if (voice->frame == sweep->frames) {
        voice->frame = 0;
        voice->sweep++;
        if (sweep[1].frames == 0)
            start(voice, loops(voice->sound) ? voice->sound : SILENCE);
    }
}

void updateSounds(bool withTune) {
    Tone tones[CHANNELS];
    if (withTune)
        playTune(tones);
    else
        rewindTune();
    for (int channel = 0; channel < CHANNELS; channel++) {
        Voice *voice = &voices[channel];
        if (loops(voice->sound) && !(sustained >> voice->sound & 1))
            start(voice, SILENCE);
        if (voice->sound != SILENCE || !withTune)
            playVoice(voice, &tones[channel]);
        audioRegisters.timbre[channel] = tones[channel].timbre;
        audioRegisters.pitch[channel] = tones[channel].pitch;
        audioRegisters.volume[channel] = tones[channel].volume;
    }
    sustained = 0;
}

void muteSounds(void) { audioRegisters.volume[0] = audioRegisters.volume[1] = 0; }
