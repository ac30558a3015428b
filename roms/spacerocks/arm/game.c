// The course of a game: its players, waves and scores.
#include "game.h"

enum { FIRST_LIVES = 3, MOST_LIVES = 9, TOP_SCORE = 999990, LAST_WAVE = 99, WAVES_PER_BONUS = 3 };
enum { WAVE_DELAY = SECONDS(2.5), FEWEST_BEAT_FRAMES = 14 };
enum { FIRST_HUE = 0x90, SECOND_HUE = 0x20 };

Player players[SHIPS];
Wave wave;

int danger(void) { return min(wave.number - 1 + (switches.held & SWITCH_HARD ? 5 : 0), TOP_DANGER); }

Object *quarryFor(const Object *enemy) {
    if (ships[1].kind != SHIP)
        return ships[0].kind == SHIP ? &ships[0] : 0;
    if (ships[0].kind != SHIP)
        return &ships[1];
    Vector first = between(enemy, &ships[0]), second = between(enemy, &ships[1]);
    return &ships[abs(second.x) + abs(second.y) < abs(first.x) + abs(first.y)];
}

static void startWave(void) {
    wave.frames = 0;
    wave.perfect = false;
    wave.beatDelay = SECONDS(0.75);
    if (wave.bonus)
        openArena();
    else
        launchTargets();
    updateTargets();
    wave.hitsAtFirst = wave.hitsLeft;
}

void startGame(void) {
    clearSpace();
    fillWords(players, sizeof players, 0);
    fillWords(&wave, sizeof wave, 0);
    wave.number = 1 + options.wavesSkipped;
    fuseLitBy = 0;
    for (int i = 0; i < SHIPS; i++) {
        Player *player = &players[i];
        player->ship = &ships[i];
        player->pilot = twoPlayers() ? player : &players[0];
        player->other = &players[1 - i];
        player->hue = i == 0 ? FIRST_HUE : SECOND_HUE;
        if (i == 0 || twoShips()) {
            player->lives = FIRST_LIVES;
            launchShip(player);
            dressShip(player); // in case the game starts paused
        }
    }
    startWave();
    delaySaucer();
    delayHunter();
    sticks[0].pressed = sticks[1].pressed = 0; // the button that starts a game fires no shot
}

bool gameIsOver(void) {
    return players[0].lives + players[1].lives == 0 && ships[0].kind == NOTHING && ships[1].kind == NOTHING;
}

void addScore(Player *player, int points) {
    player = player->pilot;
    player->score = min(player->score + points, TOP_SCORE);
    if (options.extraShips == NO_EXTRA_SHIPS)
        return;
    int price = 5000 << options.extraShips;
    player->pointsSinceExtraShip += points;
    if (player->pointsSinceExtraShip >= price) {
        player->pointsSinceExtraShip -= price;
        player->lives = min(player->lives + 1, MOST_LIVES);
        if (duel())
            player->other->lives = player->lives;
        playSound(SOUND_EXTRA_SHIP);
    }
}

void charge(Player *player, int energy) {
    player->pilot->energy = clamp(player->pilot->energy + energy, 0, FULL_ENERGY);
}

// The pulse quickens with time and as the targets run out.
static void beatHeart(void) {
    countDown(&wave.beatDelay);
    if (wave.beatDelay > 0)
        return;
    wave.beats++;
    playSound(wave.beats & 1 ? SOUND_HIGH_BEAT : SOUND_LOW_BEAT);
    wave.beatDelay = clamp(52 - wave.frames / 64, FEWEST_BEAT_FRAMES, FEWEST_BEAT_FRAMES + 2 * wave.hitsLeft);
}

static void endWave(void) {
    wave.bonus = duel() && quotient(wave.number, WAVES_PER_BONUS) * WAVES_PER_BONUS == wave.number;
    wave.number = min(wave.number + 1, LAST_WAVE);
    for (Player *player = players; player < players + SHIPS; player++) {
        player->crippled = false;
        if (player == player->pilot)
            charge(player, FULL_ENERGY / 2);
    }
}

static void endBonusRound(void) {
    wave.bonus = false;
    wave.perfect = wave.hitsLeft == 0;
    if (wave.perfect) {
        addScore(&players[0], PERFECT_BONUS);
        if (twoPlayers())
            addScore(&players[1], PERFECT_BONUS);
    }
    fillWords(targets, MOST_TARGETS * sizeof *targets, 0);
}

static bool waveIsDone(void) {
    if (wave.bonus)
        return wave.hitsLeft == 0 || wave.frames >= BONUS_FRAMES;
    return wave.hitsLeft == 0 && saucer->kind == NOTHING && !hunterAbout() && !anyMustMove();
}

static void updateWave(void) {
    if (wave.delay > 0) {
        // The bonus round waits for ships that are lost, burning or in hyperspace.
        if (wave.delay > 1 || !wave.bonus || (ships[0].kind == SHIP && ships[1].kind == SHIP))
            wave.delay--;
        if (wave.delay == 0)
            startWave();
    } else if (waveIsDone()) {
        if (wave.bonus)
            endBonusRound();
        else
            endWave();
        wave.delay = WAVE_DELAY;
        playSound(SOUND_WAVE_CLEARED);
    } else {
        wave.frames = min(wave.frames + 1, SECONDS(600));
        beatHeart();
    }
}

// One person flies both ships of Duel: they turn and fire together, and only the first has an engine.
static void passOnControls(void) {
    if (demonstrating) {
        Stick held = autopilot(&players[0]);
        players[0].stick = (Buttons){held, held & ~players[0].stick.held};
    } else {
        players[0].stick = sticks[0];
    }
    players[1].stick = twoPlayers() ? sticks[1] : players[0].stick;
    if (!twoPlayers())
        players[1].stick.held &= ~STICK_UP;
}

void updateGame(void) {
    passOnControls();
    steerShip(&players[0]);
    steerShip(&players[1]);
    drift();
    if (inArena())
        bounceOffWalls();
    updateTether();
    updateShots();
    collide();
    updateTargets();
    updateCrystal();
    updateComet();
    updateSaucer();
    updateHunter();
    updateExplosions();
    if (players[0].lives + players[1].lives > 0)
        updateWave();
    dressShip(&players[0]);
    dressShip(&players[1]);
}
