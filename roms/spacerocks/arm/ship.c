// The player's ship: flight, gun, hyperspace, shield, and the wait for a new one.
#include "game.h"
#include "sound.h"
#include "sprites.h"

enum { HEADING_STEP = 256 / SHIP_FRAMES, FRAMES_PER_STEP = 3 };
enum { THRUST = SPEED(0.05), TOP_SPEED = SPEED(2.6), SHOT_SPEED = SPEED(3.6), REPEAT_FIRE_FRAMES = 14 };
enum { CREEP_SPEED = SPEED(0.08) };
enum { HYPERSPACE_FRAMES = 32, WRECK_FRAMES = 96 };
enum { SHIELD_DRAIN = 5, SHIELD_HIT_COST = 160, BOUNCE_SPEED = SPEED(0.9), BOUNCE_FRAMES = 12 };
enum { SHIP_COLOUR = 0x0e };

SHARED uint16_t shieldEnergy;
SHARED uint8_t hyperspaceFrames; // until the ship comes back
static uint8_t turnDelay, fireDelay, bounceFrames, waitedFrames;
static bool thrusting;

static Object *const shield = &objects[SHIELD_SLOT];
static Object *const flame = &objects[FLAME_SLOT];

void launchShip(void) {
    spawnAt(ship, SHIP, MIDDLE_COLUMN, MIDDLE_LINE);
    shieldEnergy = FULL_SHIELD;
    hyperspaceFrames = bounceFrames = waitedFrames = 0;
    thrusting = false;
    fireDelay = REPEAT_FIRE_FRAMES;
}

void chargeShield(int energy) { shieldEnergy = min(max(shieldEnergy + energy, 0), FULL_SHIELD); }

// A new ship asks for less room the longer it waits, or a crowded wave would never let it in.
static void awaitClearSpace(void) {
    spawnAt(ship, NOTHING, MIDDLE_COLUMN, MIDDLE_LINE);
    waitedFrames = min(waitedFrames + 1, 255);
    if (clearAround(ship, 40 - waitedFrames / 16)) {
        launchShip();
        playSound(SOUND_ARRIVE);
    }
}

static void enterHyperspace(void) {
    explode(BURST, ship);
    Angle heading = ship->angle;
    spawnAt(ship, NOTHING, FIRST_VISIBLE_COLUMN + 10 + randomBelow(FIELD_WIDTH - 28),
            14 + randomBelow(FIELD_HEIGHT - 28));
    ship->angle = heading;
    hyperspaceFrames = HYPERSPACE_FRAMES;
    playSound(SOUND_HYPERSPACE);
}

static void crossHyperspace(void) {
    if (--hyperspaceFrames == HYPERSPACE_FRAMES / 2)
        explode(BURST, ship); // shows the player where to look
    if (hyperspaceFrames == 0) {
        ship->kind = SHIP;
        playSound(SOUND_ARRIVE);
    }
}

static void turn(void) {
    if (!held(STICK_LEFT | STICK_RIGHT)) {
        turnDelay = 0;
    } else if (turnDelay > 0) {
        turnDelay--;
    } else {
        ship->angle += held(STICK_RIGHT) ? HEADING_STEP : -HEADING_STEP;
        // The second step comes later, so that a tap turns by exactly one.
        turnDelay = pressed(STICK_LEFT | STICK_RIGHT) ? FRAMES_PER_STEP + 1 : FRAMES_PER_STEP - 1;
    }
}

// Takes a 2^shift-th off a speed, and at least enough to stop it in the end.
static int slowed(int speed, int shift) { return speed - (speed >> shift) - (speed > 0); }

static void fly(void) {
    if (thrusting) {
        push(ship, THRUST, ship->angle);
        sustainSound(SOUND_THRUST);
    }
    int across = ship->vx * 27 / 16;
    int drag = across * across + ship->vy * ship->vy > TOP_SPEED * TOP_SPEED ? 5 : 7;
    ship->vx = slowed(ship->vx, drag);
    ship->vy = slowed(ship->vy, drag);

    // A ship that stopped in the blanked columns would be lost to sight.
    if (!thrusting && ship->x >> 8 < FIRST_VISIBLE_COLUMN && __builtin_abs(ship->vx) < CREEP_SPEED)
        ship->vx = ship->vx < 0 ? -CREEP_SPEED : CREEP_SPEED;
}

static void shoot(void) {
    if (fireDelay > 0)
        fireDelay--;
    if (!pressed(BUTTON_FIRE) && !(held(BUTTON_FIRE) && fireDelay == 0))
        return;
    Object *shot = fire(shots, SHIP_SHOTS, ship, SHOT_SPEED, ship->angle);
    if (shot) {
        shot->vx += ship->vx / 2;
        shot->vy += ship->vy / 2;
        fireDelay = REPEAT_FIRE_FRAMES;
        playSound(SOUND_FIRE);
    }
}

void steerShip(void) {
    shield->kind = NOTHING;
    thrusting = false;
    if (hyperspaceFrames > 0) {
        crossHyperspace();
    } else if (ship->kind == BLAST) {
        if (ship->age >= WRECK_FRAMES)
            ship->kind = NOTHING;
    } else if (ship->kind == NOTHING) {
        if (lives > 0)
            awaitClearSpace();
    } else if (!deluxe && pressed(STICK_DOWN)) {
        enterHyperspace();
    } else {
        if (bounceFrames > 0)
            bounceFrames--;
        thrusting = held(STICK_UP);
        turn();
        fly();
        if (deluxe && held(STICK_DOWN) && shieldEnergy > 0) {
            shield->kind = SHIELD;
            chargeShield(-SHIELD_DRAIN);
            sustainSound(SOUND_SHIELD);
        } else {
            shoot();
        }
    }
}

void strikeShip(const Object *by) {
    if (!shielded()) {
        ship->kind = BLAST;
        ship->age = 0;
        ship->vx /= 8;
        ship->vy /= 8;
        thrusting = false;
        lives--;
        playSound(SOUND_WRECK);
    } else if (bounceFrames == 0) {
        bounceFrames = BOUNCE_FRAMES;
        chargeShield(-SHIELD_HIT_COST);
        playSound(SOUND_BOUNCE);
        if (by->kind != SHOT) {
            ship->vx = by->vx / 2;
            ship->vy = by->vy / 2;
            push(ship, BOUNCE_SPEED, bearing(between(by, ship)));
        }
    }
}

void dressShip(void) {
    static const uint8_t wreckColours[BLAST_FRAMES] = {0x0e, 0x1e, 0x1c, 0x2a, 0x38, 0x46, 0x44, 0x42};
    static const uint8_t shieldColours[] = {0x46, 0x68, 0x9a, 0xac};

    if (ship->kind == BLAST) {
        int frame = min(ship->age / 8, BLAST_FRAMES - 1);
        ship->sprite = SPRITE_BLAST + frame;
        ship->colour = ship->age < 8 * (BLAST_FRAMES + 1) ? wreckColours[frame] : 0x40;
    } else {
        ship->sprite = SPRITE_SHIP + ship->angle / HEADING_STEP;
        ship->colour = SHIP_COLOUR;
    }

    if (shielded()) {
        spawn(shield, SHIELD, ship);
        shield->sprite = SPRITE_SHIELD + modeFrames / 4 % SHIELD_FRAMES;
        shield->colour = bounceFrames > 0 ? 0x1e : shieldColours[shieldEnergy * COUNT(shieldColours) / (FULL_SHIELD + 1)];
    }

    spawn(flame, thrusting ? FLAME : NOTHING, ship);
    if (thrusting) {
        int flare = modeFrames / 2 % FLAME_VARIANTS;
        displace(flame, -9, ship->angle);
        flame->sprite = SPRITE_FLAME + flare * FLAME_FRAMES + ship->angle * FLAME_FRAMES / 256;
        flame->colour = flare ? 0x38 : 0x2c;
    }
}
