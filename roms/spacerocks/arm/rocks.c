// Rocks: launching, tumbling and splitting.
#include "game.h"
#include "screens.h"
#include "sprites.h"

// Shots that the rocks of this wave still need, and needed at first.
SHARED uint16_t rockHitsLeft, rockHitsInWave;

static const struct {
    uint8_t firstSprite, frames, hits;
    int16_t speed;
} sizes[] = {
    [LARGE_ROCK] = {SPRITE_LARGE_ROCK, LARGE_ROCK_FRAMES, HITS_PER_LARGE_ROCK, SPEED(0.3)},
    [MEDIUM_ROCK] = {SPRITE_MEDIUM_ROCK, MEDIUM_ROCK_FRAMES, 3, SPEED(0.44)},
    [SMALL_ROCK] = {SPRITE_SMALL_ROCK, SMALL_ROCK_FRAMES, 1, SPEED(0.58)},
};

// No grey, which is the ship's. Pieces keep the hue and grow brighter.
static const uint8_t colours[] = {0x28, 0x98, 0x58, 0xb8, 0x18, 0x78, 0x38, 0xd8, 0x68, 0xa8, 0xf8, 0x88};

static Object *const rocks = &objects[ROCK_SLOT];

static void setOff(Object *rock, int colour, Angle course) {
    // A rock that flew nearly straight up could hide in the blanked columns, and
    // one that flew level would keep fighting for the same lines.
    int offAxis = course % 64;
    course += min(max(offAxis, 12), 56) - offAxis;
    if (course & 64)
        course += min(max(course % 64, 8), 52) - course % 64;

    int speed = sizes[rock->kind].speed * (12 + randomBelow(9)) * (16 + danger()) / 256;
    push(rock, speed, course);
    rock->colour = colour;
    rock->variant = randomBelow(LARGE_ROCK_VARIANTS);
    rock->angle = randomBelow(256);
    rock->spin = (1 + randomBelow(2) + (rock->kind - LARGE_ROCK)) * (randomBelow(2) ? 1 : -1);
}

// The rocks start half a screen across from the ship, spread evenly down the lines.
void launchRocks(int count) {
    int spacing = FIELD_HEIGHT;
    while (spacing * count > FIELD_HEIGHT) // the processor cannot divide
        spacing--;
    for (int i = 0; i < count; i++) {
        Object *rock = &rocks[i];
        spawnAt(rock, LARGE_ROCK, ship->x >> 8, spacing / 2 + i * spacing);
        displace(rock, 78 + randomBelow(36), i & 1 ? 64 : 192);
        int colour = i + (wave - 1) % 4 * 3;
        setOff(rock, colours[colour < COUNT(colours) ? colour : colour - COUNT(colours)], randomBelow(256));
    }
    rockHitsLeft = rockHitsInWave = count * HITS_PER_LARGE_ROCK;
}

// On the title they keep to lanes, two to a line, so that none flickers.
void launchTitleRocks(void) {
    static const struct {
        Kind kind;
        uint8_t column, line, colour;
        int8_t speed, spin;
    } cast[] = {
        {LARGE_ROCK, 34, TITLE_SKY_LINES / 2, 0x98, 3, 1},
        {MEDIUM_ROCK, 120, TITLE_SKY_LINES / 2 - 8, 0x5a, -4, -2},
        {SMALL_ROCK, 84, TITLE_SKY_LINES / 2 + 9, 0xdc, 7, 3},
        {LARGE_ROCK, 128, TITLE_SKY_LINES + TITLE_ORBIT_LINES / 2, 0x28, -2, -1},
        {SMALL_ROCK, 70, TITLE_SKY_LINES + TITLE_ORBIT_LINES / 2 - 10, 0x7c, -6, 3},
        {MEDIUM_ROCK, 30, TITLE_SKY_LINES + TITLE_ORBIT_LINES / 2 + 7, 0xba, 5, 2},
    };
    for (int i = 0; i < COUNT(cast); i++) {
        Object *rock = &rocks[i];
        spawnAt(rock, cast[i].kind, cast[i].column, cast[i].line);
        rock->colour = cast[i].colour;
        rock->vx = cast[i].speed << 8;
        rock->spin = cast[i].spin;
        rock->variant = i / 2;
    }
    updateRocks();
}

void updateRocks(void) {
    int hits = 0;
    for (Object *rock = rocks; rock < rocks + MOST_ROCKS; rock++) {
        if (rock->kind == NOTHING)
            continue;
        if (deluxe)
            rock->angle += rock->spin;
        int frames = sizes[rock->kind].frames;
        rock->sprite = sizes[rock->kind].firstSprite + rock->variant * frames + rock->angle * frames / 256;
        hits += sizes[rock->kind].hits;
    }
    rockHitsLeft = hits;
}

// The two pieces fan out to either side of the rock's course.
void breakRock(Object *rock) {
    Kind piece = rock->kind + 1;
    int colour = rock->colour + 2;
    Angle course = bearing((Vector){rock->vx * 27 / 16, rock->vy});
    rock->kind = NOTHING;
    if (piece > SMALL_ROCK)
        return;
    for (int side = -1; side <= 1; side += 2) {
        Object *o = side < 0 ? rock : vacancy(rocks, MOST_ROCKS);
        if (o) {
            spawn(o, piece, rock);
            setOff(o, colour, course + side * (20 + randomBelow(44)));
        }
    }
}
