// Saucers cross the field once, weaving. The large one fires anywhere; the small one aims.
#include "game.h"

enum { SHOT_SPEED = SPEED(1.7), WEAVE_SPEED = SPEED(0.5), WEAVE_FRAMES = 64, SAFE_LINES = 48 };

// Both edges of the screen meet at this column, in the middle of the blanked ones.
enum { DOOR_COLUMN = FIRST_VISIBLE_COLUMN / 2 };

static uint16_t saucerDelay;
static uint8_t saucerReload;

void delaySaucer(void) { saucerDelay = SECONDS(12) - danger() * SECONDS(0.5) + randomBelow(SECONDS(4)); }

bool saucerAbout(void) {
    return saucer->kind != NOTHING || shots[SHIP_SHOTS].kind != NOTHING || shots[SHIP_SHOTS + 1].kind != NOTHING;
}

static void launchSaucer(void) {
    spawnAt(saucer, NOTHING, DOOR_COLUMN, 16 + randomBelow(FIELD_HEIGHT - 32));
    Object *quarry = quarryFor(saucer);
    if (!quarry || within(saucer, quarry, SAFE_LINES))
        return; // try again in the next frame, rather than appear on top of a ship
    bool small = randomBelow(10) < danger() + (players[0].score + players[1].score >= 10000 ? 2 : 0);
    saucer->kind = small ? SMALL_SAUCER : LARGE_SAUCER;
    push(saucer, small ? SPEED(0.9) : SPEED(0.65), randomBelow(2) ? QUARTER_TURN : -QUARTER_TURN);
    saucerReload = SECONDS(1);
    delaySaucer();
}

static void shoot(void) {
    countDown(&saucerReload);
    Object *quarry = quarryFor(saucer);
    if (saucerReload > 0 || !quarry)
        return;
    saucerReload = 56 - danger();
    Angle aim = randomBelow(256);
    if (saucer->kind == SMALL_SAUCER) {
        int error = max(10 - danger(), 2);
        aim = directionTo(saucer, quarry) + randomBelow(2 * error + 1) - error;
    }
    // In Duel the tether takes the place of the second shot.
    if (fire(&shots[SHIP_SHOTS], duel() ? 1 : SAUCER_SHOTS, saucer, SHOT_SPEED, aim))
        playSound(SOUND_SAUCER_FIRE);
}

void updateSaucer(void) {
    if (saucer->kind == NOTHING && wave.hitsLeft > 0 && !wave.bonus) {
        if (saucerDelay > 0)
            saucerDelay--;
        else
            launchSaucer();
    }
    if (saucer->kind == NOTHING)
        return;
    if (saucer->age > SECONDS(1) && saucer->x >> 8 == DOOR_COLUMN) {
        saucer->kind = NOTHING;
        return;
    }
    if (modeFrames % WEAVE_FRAMES == 0 && saucer->age > SECONDS(0.5))
        saucer->vy = (randomBelow(3) - 1) * WEAVE_SPEED;
    shoot();

    bool small = saucer->kind == SMALL_SAUCER;
    pose(saucer, modeFrames * 12);
    saucer->colour = (small ? 0x46 : 0xc8) + (modeFrames & 8 ? 4 : 0);
    sustainSound(small ? SOUND_SMALL_SAUCER : SOUND_LARGE_SAUCER);
}
