// The comet comes for a ship that sits still. Shots and shields do not stop it, and it follows through hyperspace.
// Once the ship has flown for a second, the comet loses the scent and burns out.
#include "game.h"

// Sitting adds to a ship's stillness, faster in later waves: it is full after 20 seconds in the first, and after 8 from
// the fourth on.
enum { FULL_STILLNESS = 4800, WARNING_STILLNESS = FULL_STILLNESS * 3 / 4, STILLNESS_REPAID = FULL_STILLNESS / 60 };
enum { FLYING_SPEED = SPEED(0.4), BURN_OUT_FRAMES = 40 };
enum { FIRST_SPEED = SPEED(0.5), SPEED_GAIN = SPEED(0.003), AGILITY = 3 }; // the gain is for each frame of its age

static Player *cometsQuarry; // null once the comet has lost the scent
static uint8_t cometFramesLeft;

bool mustMove(const Player *player) {
    bool hunted = comet->kind != NOTHING && player == cometsQuarry;
    return player->lives > 0 && (player->stillness >= WARNING_STILLNESS || hunted);
}

bool anyMustMove(void) { return mustMove(&players[0]) || mustMove(&players[1]); }

// A ship is under way from when it thrusts until it slows down, so a bounce does not count. Tethered ships are one.
static void noteMotion(Player *player) {
    const Player *mate = duel() ? player->other : player;
    if (!fasterThan(player->ship, FLYING_SPEED) && !fasterThan(mate->ship, FLYING_SPEED))
        player->underWay = false;
    else if (player->thrusting || mate->thrusting)
        player->underWay = true;
}

static void launchComet(Player *quarry) {
    spawnOpposite(comet, COMET, quarry->ship);
    comet->angle = directionTo(comet, quarry->ship);
    cometsQuarry = quarry;
    cometFramesLeft = BURN_OUT_FRAMES;
    playSound(SOUND_HUNTER);
}

static void watch(Player *player) {
    if (player->ship->kind != SHIP && player->hyperspaceFrames == 0) {
        // The next ship gets the whole warning, but no more.
        player->stillness = min(player->stillness, WARNING_STILLNESS);
        if (player == cometsQuarry)
            cometsQuarry = 0;
        return;
    }
    noteMotion(player);
    if (player->underWay)
        player->stillness = max(player->stillness - STILLNESS_REPAID, 0);
    else if (wave.delay == 0 && !wave.bonus)
        player->stillness = min(player->stillness + 4 + 2 * min(danger(), 3), FULL_STILLNESS);

    if (player->stillness == FULL_STILLNESS && comet->kind == NOTHING)
        launchComet(player);
    if (player->stillness == 0 && player == cometsQuarry)
        cometsQuarry = 0;
    if (mustMove(player))
        sustainSound(SOUND_COMET);
}

void updateComet(void) {
    watch(&players[0]);
    watch(&players[1]);
    if (comet->kind == NOTHING)
        return;
    chase(comet, cometsQuarry ? cometsQuarry->ship : 0, AGILITY, FIRST_SPEED + comet->age * SPEED_GAIN);
    pose(comet, comet->angle + 8);
    if (cometsQuarry) {
        comet->colour = modeFrames & 4 ? 0x1e : 0x3a;
    } else if (cometFramesLeft > 0) {
        cometFramesLeft--;
        comet->colour = 0x32 + cometFramesLeft / 8 * 2;
    } else {
        explode(BURST, comet);
        comet->kind = NOTHING;
    }
}
