// Rocks: launching, tumbling and splitting.
#include "game.h"
#include "screens.h"
#include "sprites.h"

// Shots that the rocks of this wave still need, and needed at first.
SHARED uint16_t rockHitsLeft, rockHitsInWave;

static const struct {
    uint8_t firstSprite, frames, hits, brightness;
    int16_t speed;
} sizes[] = {
    [LARGE_ROCK] = {SPRITE_LARGE_ROCK, LARGE_ROCK_FRAMES, HITS_PER_LARGE_ROCK, 8, SPEED(0.3)},
    [MEDIUM_ROCK] = {SPRITE_MEDIUM_ROCK, MEDIUM_ROCK_FRAMES, 3, 10, SPEED(0.44)},
    [SMALL_ROCK] = {SPRITE_SMALL_ROCK, SMALL_ROCK_FRAMES, 1, 12, SPEED(0.58)},
};

// No grey, which is the ship's. Pieces keep their rock's hue.
static const uint8_t hues[] = {0x20, 0x90, 0x50, 0xb0, 0x10, 0x70, 0x30, 0xd0, 0x60, 0xa0, 0xf0, 0x80};
enum { HUE_BITS = 0xf0 };

static Object *const rocks = &objects[ROCK_SLOT];

static void setOff(Object *rock, int colour, Angle course) {
    // A rock that flew straight up could hide in the blanked columns, and one
    // that flew level would keep fighting for the same lines.
    int pastAxis = course % 64;
    course += min(max(pastAxis, 10), 54) - pastAxis;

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
        int hue = i + (wave - 1) % 4 * 3;
        setOff(rock, hues[hue < COUNT(hues) ? hue : hue - COUNT(hues)], randomBelow(256));
    }
    rockHitsLeft = rockHitsInWave = count * HITS_PER_LARGE_ROCK;
}

// On the title they keep to lanes, two to a line, so that none flickers.
void launchTitleRocks(void) {
    static const struct {
        Kind kind;
        uint8_t column, line, hue;
        int8_t speed, spin;
    } cast[] = {
        {LARGE_ROCK, 34, TITLE_SKY_LINES / 2, 0x90, 3, 1},
        {MEDIUM_ROCK, 120, TITLE_SKY_LINES / 2 - 8, 0x50, -4, -2},
        {SMALL_ROCK, 84, TITLE_SKY_LINES / 2 + 9, 0xd0, 7, 3},
        {LARGE_ROCK, 128, TITLE_SKY_LINES + TITLE_ORBIT_LINES / 2, 0x20, -2, -1},
        {SMALL_ROCK, 70, TITLE_SKY_LINES + TITLE_ORBIT_LINES / 2 - 10, 0x70, -6, 3},
        {MEDIUM_ROCK, 30, TITLE_SKY_LINES + TITLE_ORBIT_LINES / 2 + 7, 0xb0, 5, 2},
    };
    for (int i = 0; i < COUNT(cast); i++) {
        Object *rock = &rocks[i];
        spawnAt(rock, cast[i].kind, cast[i].column, cast[i].line);
        rock->colour = cast[i].hue;
        rock->vx = cast[i].speed << 8;
        rock->spin = cast[i].spin;
        rock->variant = i / 2;
    }
    updateRocks();
}

FAST void updateRocks(void) {
    int hits = 0;
    for (Object *rock = rocks; rock < rocks + MOST_ROCKS; rock++) {
        if (rock->kind == NOTHING)
            continue;
        if (deluxe)
            rock->angle += rock->spin;
        int frames = sizes[rock->kind].frames;
        rock->sprite = sizes[rock->kind].firstSprite + rock->variant * frames + rock->angle * frames / 256;
        int fadeIn = rock->kind == LARGE_ROCK ? 2 + rock->age / 4 * 2 : 14;
        rock->colour = (rock->colour & HUE_BITS) | min(sizes[rock->kind].brightness, fadeIn);
        hits += sizes[rock->kind].hits;
    }
    rockHitsLeft = hits;
}

// The two pieces fan out to either side of the rock's course.
void breakRock(Object *rock) {
    Kind piece = rock->kind + 1;
    Angle course = bearing((Vector){rock->vx * 27 / 16, rock->vy});
    rock->kind = NOTHING;
    if (piece > SMALL_ROCK)
        return;
    for (int side = -1; side <= 1; side += 2) {
        Object *o = side < 0 ? rock : vacancy(rocks, MOST_ROCKS);
        if (o) {
            spawn(o, piece, rock);
            setOff(o, rock->colour, course + side * (20 + randomBelow(44)));
        }
    }
}
