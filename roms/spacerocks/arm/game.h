// The rules. Each update function is called once in each frame that is not paused.
#pragma once

#include "space.h"

#define SECONDS(s) ((int)((s) * 60))

// game.c
enum { MODE_TITLE, MODE_PLAYING, MODE_GAME_OVER };
extern uint8_t mode, deluxe, lives, wave;
extern uint32_t score, bestScores[2];
extern uint16_t modeFrames; // since the mode began
extern uint8_t waveDelay;   // frames until the next wave's rocks; 0 while they are out

INLINE bool paused(void) { return mode == MODE_PLAYING && held(SWITCH_PAUSE); }
void showTitle(void);
void updateGame(void);
void addScore(int points);
// How hard the game is now, from 0 to TOP_DANGER.
enum { TOP_DANGER = 16 };
int danger(void);

// ship.c
enum { FULL_SHIELD = 2047 };
extern uint16_t shieldEnergy;
INLINE bool shielded(void) { return objects[SHIELD_SLOT].kind != NOTHING; }
void launchShip(void);
void steerShip(void);
void dressShip(void);
// Wrecks the ship, or bounces it off its shield.
void strikeShip(const Object *by);
void chargeShield(int energy);

// shots.c
// Fires from gun with the first free one of count shots, and returns it, or null.
Object *fire(Object *first, int count, const Object *gun, int speed, Angle angle);
void updateShots(void);

// rocks.c
enum { HITS_PER_LARGE_ROCK = 7 };
extern uint16_t rockHitsLeft, rockHitsInWave;
void launchRocks(int count);
void launchTitleRocks(void);
void updateRocks(void);
void breakRock(Object *rock);

// saucer.c
void delaySaucer(void);
void updateSaucer(void);
// Whether a saucer or one of its shots is in the field.
bool saucerAbout(void);

// hunter.c
void delayHunter(void);
void updateHunter(void);
void breakHunter(Object *hunter);
bool hunterAbout(void);

// collisions.c
void collide(void);
// Whether no hazard or saucer comes within that many lines of at.
bool clearAround(const Object *at, int lines);

// stars.c
void updateStars(void);
int starColour(void);
INLINE bool starIsLit(unsigned star) { return (star * 13 + modeFrames / 8) % 32 != 0; }

// explosions.c
// Starts a BURST or a BLAST where at is.
void explode(Kind kind, const Object *at);
void updateExplosions(void);
