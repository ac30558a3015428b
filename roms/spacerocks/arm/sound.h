// Sound effects on the TIA's two channels.
#pragma once

#include "cartridge.h"

// In rising priority: a sound takes the channel of an earlier one, never of a later one.
typedef enum {
    SILENCE,
    SOUND_HOMING,
    SOUND_THRUST,
    SOUND_LARGE_SAUCER,
    SOUND_SMALL_SAUCER,
    SOUND_SHIELD,
    SOUND_COMET,
    SOUND_FUSE, // the last of those that loop
    SOUND_LOW_BEAT,
    SOUND_HIGH_BEAT,
    SOUND_SAUCER_FIRE,
    SOUND_FIRE,
    SOUND_PING,
    SOUND_SMALL_BANG,
    SOUND_MEDIUM_BANG,
    SOUND_SHATTER,
    SOUND_LARGE_BANG,
    SOUND_CRAFT_BANG,
    SOUND_BOUNCE,
    SOUND_ARRIVE,
    SOUND_HYPERSPACE,
    SOUND_HUNTER,
    SOUND_CRYSTAL,
    SOUND_CRIPPLE,
    SOUND_TICK,
    SOUND_SELECT,
    SOUND_START,
    SOUND_WAVE_CLEARED,
    SOUND_WRECK,
    SOUND_EXTRA_SHIP,
    SOUND_GAME_OVER,
    SOUNDS,
} Sound;

// Plays a sound once.
void playSound(Sound sound);
// Loops a sound for as long as this is called in every frame and a channel is free.
void sustainSound(Sound sound);
// Ends every sound.
void silence(void);

// One of these sets the registers in each frame. The tune takes the channels that are free, and starts again after a
// frame without it. Muted sounds wait where they are.
void updateSounds(bool withTune);
void muteSounds(void);

// What follows is between sound.c and tune.c.

enum { CHANNELS = 2 };

// AUDC values.
enum { BUZZ = 1, RUMBLE = 3, TONE = 4, BASS = 6, REED = 7, NOISE = 8, LOW_TONE = 12 };

// AUDF values that are in tune for TONE. LOW_TONE plays them a twelfth lower.
enum { B4 = 31, C5 = 29, D5 = 26, E5 = 23, G5 = 19, A5 = 17, B5 = 15, C6 = 14, E6 = 11, G6 = 9 };

// The registers of one channel.
typedef struct {
    uint8_t timbre, pitch, volume;
} Tone;

void rewindTune(void);
// Gives the tune's next frame.
void playTune(Tone tones[CHANNELS]);
