// The course of a game: title, waves, score and game over.
#include "game.h"

#include "sound.h"

enum { FIRST_LIVES = 3, MOST_LIVES = 9, EXTRA_SHIP_POINTS = 10000, TOP_SCORE = 999990 };
enum { FIRST_WAVE_ROCKS = 4, LAST_WAVE = 99 };

SHARED uint8_t mode, deluxe, lives, wave, waveDelay;
SHARED uint32_t score, bestScores[2];
SHARED uint16_t modeFrames, pointsToExtraShip;
static uint16_t waveFrames;
static uint8_t beatDelay, beats;

int danger(void) { return min(wave - 1 + (held(SWITCH_HARD) ? 5 : 0), TOP_DANGER); }

static void enter(int newMode) {
    mode = newMode;
    modeFrames = 0;
}

void showTitle(void) {
    enter(MODE_TITLE);
    clearSpace();
    launchTitleRocks();
}

static void startWave(void) {
    launchRocks(min(FIRST_WAVE_ROCKS + 2 * (wave - 1), MOST_ROCKS / 4));
    waveFrames = 0;
    beatDelay = SECONDS(0.75);
}

static void startGame(void) {
    enter(MODE_PLAYING);
    clearSpace();
    score = 0;
    pointsToExtraShip = EXTRA_SHIP_POINTS;
    lives = FIRST_LIVES;
    wave = 1;
    waveDelay = 0;
    launchShip();
    startWave();
    delaySaucer();
    delayHunter();
    updateRocks(); // gives them their sprites, in case the game starts paused
    dressShip();
    silence();
    playSound(SOUND_START);
}

void addScore(int points) {
    score = min(score + points, TOP_SCORE);
    bestScores[deluxe] = max(bestScores[deluxe], score);
    if (points >= pointsToExtraShip) {
        pointsToExtraShip += EXTRA_SHIP_POINTS;
        lives = min(lives + 1, MOST_LIVES);
        playSound(SOUND_EXTRA_SHIP);
    }
    pointsToExtraShip -= points;
}

// The pulse quickens with time and as the rocks run out.
static void beatHeart(void) {
    if (--beatDelay > 0)
        return;
    playSound(beats++ & 1 ? SOUND_LOW_BEAT : SOUND_HIGH_BEAT);
    int byTime = 52 - waveFrames / 64;
    beatDelay = max(min(byTime, 14 + 2 * rockHitsLeft), 14);
}

static void updateWave(void) {
    if (waveDelay > 0) {
        if (--waveDelay == 0)
            startWave();
    } else if (rockHitsLeft > 0 || saucer->kind != NOTHING || hunterAbout()) {
        waveFrames = min(waveFrames + 1, SECONDS(600));
        beatHeart();
    } else {
        wave = min(wave + 1, LAST_WAVE);
        waveDelay = SECONDS(2);
        chargeShield(FULL_SHIELD / 2);
        playSound(SOUND_WAVE_CLEARED);
    }
}

static void play(void) {
    steerShip();
    drift();
    updateShots();
    collide();
    updateRocks();
    updateSaucer();
    updateHunter();
    updateExplosions();
    dressShip();
    if (lives > 0) {
        updateWave();
    } else if (mode == MODE_PLAYING && ship->kind == NOTHING) {
        enter(MODE_GAME_OVER);
        playSound(SOUND_GAME_OVER);
    }
}

static void select(void) {
    deluxe = !deluxe;
    if (mode != MODE_TITLE)
        showTitle();
    modeFrames = 0;
    silence();
    playSound(SOUND_SELECT);
}

void updateGame(void) {
    randomBelow(1); // so that the moment of starting decides the game

    // A player who is still hammering the button gets a moment to see that the game is over.
    bool fireStarts = mode == MODE_TITLE || (mode == MODE_GAME_OVER && modeFrames >= SECONDS(0.5));
    if (pressed(BUTTON_RESET) || (pressed(BUTTON_FIRE) && fireStarts)) {
        startGame();
        controlsPressed = 0;
    } else if (pressed(BUTTON_SELECT) || (mode == MODE_TITLE && pressed(STICK_LEFT | STICK_RIGHT))) {
        select();
    } else if (mode == MODE_GAME_OVER && modeFrames == SECONDS(15)) {
        showTitle();
    }

    if (paused()) {
        muteSounds();
        return;
    }
    modeFrames++;
    if (mode == MODE_TITLE) {
        drift();
        updateRocks();
    } else {
        play();
    }
    updateStars();
    updateSounds();
}
