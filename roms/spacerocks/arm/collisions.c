// Collisions are between circles, so they do not depend on what flicker shows.
// Only the ship, the saucer and the shots look for them.
#include "game.h"
#include "sound.h"

enum { LARGEST_RADIUS = 12 };

// Rocks are worth the points of the arcade tradition. The ship is smaller than it looks.
static const struct {
    uint8_t radius;
    Kind explosion;
    Sound sound;
    uint16_t points;
} kinds[KINDS] = {
    [LARGE_ROCK] = {LARGEST_RADIUS, BLAST, SOUND_LARGE_BANG, 20},
    [MEDIUM_ROCK] = {7, BURST, SOUND_MEDIUM_BANG, 50},
    [SMALL_ROCK] = {4, BURST, SOUND_SMALL_BANG, 100},
    [HUNTER] = {9, BLAST, SOUND_CRAFT_BANG, 150},
    [DART] = {4, BURST, SOUND_SMALL_BANG, 250},
    [LARGE_SAUCER] = {9, BLAST, SOUND_CRAFT_BANG, 200},
    [SMALL_SAUCER] = {5, BLAST, SOUND_CRAFT_BANG, 1000},
    [SHIP] = {.radius = 4},
    [SHOT] = {.radius = 2},
    [SHIELD] = {.radius = 10},
};

// Whether a and b are more than reach apart on an axis that wraps after size.
INLINE bool apart(int a, int b, int reach, int size) {
    return (unsigned)(__builtin_abs(a - b) - reach) < (unsigned)(size - 2 * reach);
}

// The first object from o to before end whose middle is in a box round at. Most are not.
FAST static Object *inBox(const Object *at, int lines, Object *o, const Object *end) {
    int x = at->x, y = at->y, up = lines << 8, across = lines * 152;
    for (; o < end; o++)
        if (!apart(o->y, y, up, FIELD_HEIGHT << 8) && !apart(o->x, x, across, FIELD_WIDTH << 8) && o->kind != NOTHING)
            return o;
    return 0;
}

// The first object from that slot to the last hazard that touches a circle round at.
static Object *touching(const Object *at, int radius, int slot) {
    Object *o = &objects[slot];
    while ((o = inBox(at, radius + LARGEST_RADIUS, o, &objects[SHIELD_SLOT])) && !within(at, o, radius + kinds[o->kind].radius))
        o++;
    return o;
}

bool clearAround(const Object *at, int lines) {
    return !saucerAbout() && !touching(at, lines, HUNTER_SLOT);
}

static void destroy(Object *o, bool byPlayer) {
    if (byPlayer)
        addScore(kinds[o->kind].points);
    explode(kinds[o->kind].explosion, o);
    playSound(kinds[o->kind].sound);
    if (o->kind <= SMALL_ROCK)
        breakRock(o);
    else if (o->kind == HUNTER)
        breakHunter(o);
    else
        o->kind = NOTHING;
}

static int shipRadius(void) { return kinds[shielded() ? SHIELD : SHIP].radius; }

static void collideShot(Object *shot, bool byPlayer) {
    Object *target = touching(shot, kinds[SHOT].radius, byPlayer ? SAUCER_SLOT : ROCK_SLOT);
    if (target)
        destroy(target, byPlayer);
    else if (!byPlayer && ship->kind == SHIP && within(shot, ship, kinds[SHOT].radius + shipRadius()))
        strikeShip(shot);
    else
        return;
    shot->kind = NOTHING;
}

static void collideShip(void) {
    Object *other = touching(ship, shipRadius(), SAUCER_SLOT);
    if (!other)
        return;
    Object struck = *other;
    // The shield bounces off rocks, but craft do not survive it.
    if (!shielded() || other->kind > SMALL_ROCK)
        destroy(other, true);
    strikeShip(&struck);
}

static void collideSaucer(void) {
    Object *rock = touching(saucer, kinds[saucer->kind].radius, ROCK_SLOT);
    if (rock) {
        destroy(rock, false);
        destroy(saucer, false);
    }
}

void collide(void) {
    for (int i = 0; i < SHOTS; i++)
        if (shots[i].kind != NOTHING)
            collideShot(&shots[i], i < SHIP_SHOTS);
    if (ship->kind == SHIP)
        collideShip();
    if (saucer->kind != NOTHING)
        collideSaucer();
}
