// The pilot of the demonstration. It shoots at the nearest hazard, makes a dash now and then, and uses its shield.
#include "game.h"

enum { LEAD_BITS = 14, AIMED = 5, SHIELD_LINES = 6 };

static const Object *nearestHazard(const Object *ship) {
    const Object *nearest = 0;
    int least = INT32_MAX;
    for (const Object *o = saucer; o < crystal; o++) {
        int distance = 2 * abs(o->x - ship->x) + abs(o->y - ship->y);
        if (o->kind != NOTHING && distance < least) {
            nearest = o;
            least = distance;
        }
    }
    return nearest;
}

Stick autopilot(const Player *player) {
    const Object *ship = player->ship, *target = nearestHazard(ship);
    if (!target)
        return 0;
    // Aim at about where the target will be when a shot gets there.
    Vector way = between(ship, target), speed = velocity(target);
    int distance = abs(way.x) + abs(way.y);
    way.x += speed.x * distance >> LEAD_BITS;
    way.y += speed.y * distance >> LEAD_BITS;
    int8_t error = bearing(way) - ship->angle;

    Stick held = error > AIMED ? STICK_RIGHT : error < -AIMED ? STICK_LEFT : 0;
    if (abs(error) < 3 * AIMED)
        held |= STICK_FIRE;
    if (modeFrames % 128 < 32 && distance > 40 * 16)
        held |= STICK_UP;
    if (hazardNear(ship, SHIELD_LINES + traits[SHIP].radius))
        held |= STICK_DOWN;
    return held;
}
