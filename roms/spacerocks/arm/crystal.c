// Now and then something that is destroyed leaves a crystal. It cannot be shot: a ship has to fetch it.
#include "game.h"

enum { DROP_ODDS = 10, CRYSTAL_FRAMES = SECONDS(9), FADING_FRAMES = SECONDS(2), CRYSTAL_SPEED = SPEED(0.12) };

static uint16_t crystalFramesLeft;

void dropCrystal(const Object *at) {
    bool lucky = at == saucer || randomBelow(DROP_ODDS) == 0;
    if (!lucky || crystal->kind != NOTHING || wave.bonus)
        return;
    spawn(crystal, CRYSTAL, at);
    push(crystal, CRYSTAL_SPEED, QUARTER_TURN / 2 + randomBelow(4) * QUARTER_TURN);
    crystalFramesLeft = CRYSTAL_FRAMES;
}

// A crystal gives points, fills the ship's energy, and repairs both ships of Duel.
static void collect(Player *player) {
    crystal->kind = NOTHING;
    addScore(player, traits[CRYSTAL].tensOfPoints * 10);
    charge(player, FULL_ENERGY);
    players[0].crippled = players[1].crippled = false;
    playSound(SOUND_CRYSTAL);
}

void updateCrystal(void) {
    if (crystal->kind == NOTHING)
        return;
    crystalFramesLeft--;
    pose(crystal, modeFrames * 8);
    crystal->colour = crystalFramesLeft < FADING_FRAMES && modeFrames & 8 ? 0xb4 : modeFrames & 4 ? 0xbe : 0x0e;

    Object *ship = quarryFor(crystal);
    if (ship && within(ship, crystal, traits[CRYSTAL].radius + traits[SHIP].radius))
        collect(&players[ship - ships]);
    else if (crystalFramesLeft == 0)
        crystal->kind = NOTHING;
}
