// Sound effects on the TIA's two channels.
#pragma once

#include "cartridge.h"

// In rising priority: a sound takes the channel of an earlier one, never of a later one.
typedef enum __attribute__((packed)) {
    SILENCE,
    SOUND_HOMING,
    SOUND_THRUST,
    SOUND_LARGE_SAUCER,
    SOUND_SMALL_SAUCER,
    SOUND_SHIELD,
    SOUND_LOW_BEAT,
    SOUND_HIGH_BEAT,
    SOUND_SAUCER_FIRE,
    SOUND_FIRE,
    SOUND_SMALL_BANG,
    SOUND_MEDIUM_BANG,
    SOUND_LARGE_BANG,
    SOUND_CRAFT_BANG,
    SOUND_BOUNCE,
    SOUND_ARRIVE,
    SOUND_HYPERSPACE,
    SOUND_HUNTER,
    SOUND_SELECT,
    SOUND_TITLE,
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

// One of these sets the registers in each frame. Muted sounds wait where they are.
void updateSounds(void);
void muteSounds(void);
