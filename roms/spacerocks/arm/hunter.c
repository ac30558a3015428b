// The Deluxe game's hunter creeps after a ship. A hit breaks it into darts that home fast.
#include "game.h"

enum { HUNTER_SPEED = SPEED(0.28), DART_SPEED = SPEED(0.72), SCATTER_FRAMES = 30 };

static uint16_t hunterDelay;

static Object *const pack = &objects[HUNTER_SLOT];

void delayHunter(void) { hunterDelay = SECONDS(22) - danger() * SECONDS(0.5); }

bool hunterAbout(void) {
    for (int i = 0; i < DARTS; i++)
        if (pack[i].kind != NOTHING)
            return true;
    return false;
}

static void launchHunter(const Object *quarry) {
    spawnOpposite(pack, HUNTER, quarry);
    if (within(pack, quarryFor(pack), 48)) {
        pack->kind = NOTHING; // the other ship is there: try again in the next frame
        return;
    }
    pack->angle = randomBelow(256);
    explode(BLAST, pack);
    delayHunter();
    playSound(SOUND_HUNTER);
}

void breakHunter(Object *hunter, const Object *by) {
    Angle away = directionTo(by, hunter);
    for (int i = 0; i < DARTS; i++) {
        spawn(&pack[i], DART, hunter);
        pack[i].angle = away + (i - DARTS / 2) * QUARTER_TURN;
    }
}

void updateHunter(void) {
    Object *quarry = options.game == DELUXE ? quarryFor(pack) : 0;
    if (quarry && wave.hitsLeft > 0 && !hunterAbout()) {
        if (hunterDelay > 0)
            hunterDelay--;
        else
            launchHunter(quarry);
    }

    for (Object *o = pack; o < pack + DARTS; o++) {
        if (o->kind == NOTHING)
            continue;
        bool dart = o->kind == DART;
        int speed = (dart ? DART_SPEED : HUNTER_SPEED) * (24 + danger()) * 43 / 1024u;
        chase(o, o->age > SCATTER_FRAMES ? quarryFor(o) : 0, dart ? 2 : 1, speed);
        pose(o, dart ? o->angle + 8 : modeFrames * 8);
        o->colour = modeFrames & 16 ? 0x46 : 0x4a;
        sustainSound(SOUND_HOMING);
    }
}
