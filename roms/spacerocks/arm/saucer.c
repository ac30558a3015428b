// Saucers cross the field once, weaving. The large one fires anywhere; the small one aims.
#include "game.h"
#include "sound.h"
#include "sprites.h"

enum { SHOT_SPEED = SPEED(1.7), WEAVE_SPEED = SPEED(0.5), WEAVE_FRAMES = 64 };

// Both edges of the screen meet at this column, in the middle of the blanked ones.
enum { DOOR_COLUMN = FIRST_VISIBLE_COLUMN / 2 };

SHARED uint16_t saucerDelay;
SHARED uint8_t saucerReload;

void delaySaucer(void) { saucerDelay = SECONDS(12) - danger() * SECONDS(0.5) + randomBelow(SECONDS(4)); }

bool saucerAbout(void) {
    return saucer->kind != NOTHING || shots[SHIP_SHOTS].kind != NOTHING || shots[SHIP_SHOTS + 1].kind != NOTHING;
}

static void launchSaucer(void) {
    bool small = randomBelow(10) < danger() + (score >= 10000 ? 2 : 0);
    spawnAt(saucer, small ? SMALL_SAUCER : LARGE_SAUCER, DOOR_COLUMN, 16 + randomBelow(FIELD_HEIGHT - 32));
    if (ship->kind == SHIP && within(saucer, ship, 48)) {
        saucer->kind = NOTHING; // try again in the next frame, rather than appear on top of the ship
        return;
    }
    push(saucer, small ? SPEED(0.9) : SPEED(0.65), randomBelow(2) ? 64 : 192);
    saucerReload = SECONDS(1);
    delaySaucer();
}

static void shoot(void) {
    if (--saucerReload > 0)
        return;
    saucerReload = 56 - danger();
    if (ship->kind != SHIP)
        return;
    Angle aim = randomBelow(256);
    if (saucer->kind == SMALL_SAUCER) {
        int error = max(10 - danger(), 2);
        aim = bearing(between(saucer, ship)) + randomBelow(2 * error + 1) - error;
    }
    if (fire(&shots[SHIP_SHOTS], SAUCER_SHOTS, saucer, SHOT_SPEED, aim))
        playSound(SOUND_SAUCER_FIRE);
}

void updateSaucer(void) {
    if (saucer->kind == NOTHING && lives > 0 && rockHitsLeft > 0) {
        if (saucerDelay > 0)
            saucerDelay--;
        else if (ship->kind == SHIP)
            launchSaucer();
    }
    if (saucer->kind == NOTHING)
        return;
    if (saucer->age > SECONDS(1) && saucer->x >> 8 == DOOR_COLUMN) {
        saucer->kind = NOTHING;
        return;
    }
    if (saucer->age % WEAVE_FRAMES == WEAVE_FRAMES - 1)
        saucer->vy = (randomBelow(3) - 1) * WEAVE_SPEED;
    shoot();

    bool small = saucer->kind == SMALL_SAUCER;
    int lights = (uint8_t)(saucer->age * 12) * LARGE_SAUCER_FRAMES / 256;
    saucer->sprite = (small ? SPRITE_SMALL_SAUCER : SPRITE_LARGE_SAUCER) + lights;
    saucer->colour = (small ? 0x46 : 0xc8) + (saucer->age & 8 ? 4 : 0);
    sustainSound(small ? SOUND_SMALL_SAUCER : SOUND_LARGE_SAUCER);
}
