// The Deluxe game's hunter creeps after the ship. A hit breaks it into darts that home fast.
#include "game.h"
#include "sound.h"
#include "sprites.h"

enum { HUNTER_SPEED = SPEED(0.28), DART_SPEED = SPEED(0.72), DART_SCATTER_FRAMES = 30 };

SHARED uint16_t hunterDelay;

static Object *const pack = &objects[HUNTER_SLOT];

void delayHunter(void) { hunterDelay = SECONDS(22) - danger() * SECONDS(0.5); }

bool hunterAbout(void) {
    for (int i = 0; i < DARTS; i++)
        if (pack[i].kind != NOTHING)
            return true;
    return false;
}

// It appears at the point of the field that is furthest from the ship.
static void launchHunter(void) {
    spawn(pack, HUNTER, ship);
    displace(pack, FIELD_WIDTH * 27 / 32, 64);
    displace(pack, FIELD_HEIGHT / 2, 0);
    pack->angle = randomBelow(256);
    explode(BLAST, pack);
    delayHunter();
    playSound(SOUND_HUNTER);
}

void breakHunter(Object *hunter) {
    Angle away = bearing(between(ship, hunter));
    for (int i = 0; i < DARTS; i++) {
        spawn(&pack[i], DART, hunter);
        pack[i].angle = away + (i - DARTS / 2) * 64;
    }
}

static void chase(Object *o, int speed, int agility) {
    if (ship->kind == SHIP && o->age > DART_SCATTER_FRAMES) {
        Vector ahead = polar(256, o->angle), toShip = between(o, ship);
        o->angle += ahead.x * toShip.y - ahead.y * toShip.x > 0 ? agility : -agility;
    }
    o->vx = o->vy = 0;
    push(o, speed * (24 + danger()) * 43 / 1024, o->angle);
}

void updateHunter(void) {
    if (deluxe && ship->kind == SHIP && rockHitsLeft > 0 && !hunterAbout() && --hunterDelay == 0)
        launchHunter();

    for (Object *o = pack; o < pack + DARTS; o++) {
        if (o->kind == HUNTER) {
            chase(o, HUNTER_SPEED, 1);
            o->sprite = SPRITE_HUNTER + o->age / 4 % HUNTER_FRAMES;
        } else if (o->kind == DART) {
            chase(o, DART_SPEED, 2);
            o->sprite = SPRITE_DART + (Angle)(o->angle + 128 / DART_FRAMES) * DART_FRAMES / 256;
        } else {
            continue;
        }
        o->colour = o->age & 16 ? 0x46 : 0x4a;
        sustainSound(SOUND_HOMING);
    }
}
