// The things in the play area, and the geometry of a space that wraps.
#pragma once

#include "cartridge.h"

enum { FIELD_WIDTH = 160, FIELD_HEIGHT = 172, FIRST_VISIBLE_COLUMN = 8 };
enum { MIDDLE_COLUMN = (FIRST_VISIBLE_COLUMN + FIELD_WIDTH) / 2, MIDDLE_LINE = FIELD_HEIGHT / 2 };

// Distances and speeds are in scanlines whatever their direction; a column is
// 27/16 of one. A speed has 12 fractional bits.
#define SPEED(linesPerFrame) ((int)((linesPerFrame) * 4096))

typedef uint8_t Angle; // clockwise from straight up; 256 is a full turn

typedef enum __attribute__((packed)) {
    NOTHING,
    LARGE_ROCK,
    MEDIUM_ROCK,
    SMALL_ROCK,
    HUNTER,
    DART,
    LARGE_SAUCER,
    SMALL_SAUCER,
    SHIP,
    SHOT,
    SHIELD,
    FLAME,
    BURST,
    BLAST,
    KINDS,
} Kind;

typedef struct {
    uint16_t x, y;  // the middle, in columns and lines with 8 fractional bits
    int16_t vx, vy; // columns and lines a frame, with 12 fractional bits
    Kind kind;
    uint8_t colour;
    uint8_t sprite;
    Angle angle;
    int8_t spin;     // added to a rock's angle in each frame
    uint8_t variant; // which outline a rock has
    uint16_t age;    // in frames
} Object;

enum { DARTS = 3, MOST_ROCKS = 48, EXPLOSIONS = 4 };

// Where each thing lives in objects. Those from HUNTER_SLOT up to SHIELD_SLOT are
// the hazards; the later ones are only for show.
enum {
    SHIP_SLOT,
    SAUCER_SLOT,
    HUNTER_SLOT, // and then its darts
    ROCK_SLOT = HUNTER_SLOT + DARTS,
    SHIELD_SLOT = ROCK_SLOT + MOST_ROCKS,
    EXPLOSION_SLOT,
    FLAME_SLOT = EXPLOSION_SLOT + EXPLOSIONS,
    OBJECTS,
};

enum { SHIP_SHOTS = 4, SAUCER_SHOTS = 2, SHOTS = SHIP_SHOTS + SAUCER_SHOTS };

extern Object objects[OBJECTS];
extern Object shots[SHOTS]; // the ship's, then the saucer's

static Object *const ship = &objects[SHIP_SLOT];
static Object *const saucer = &objects[SAUCER_SLOT];

typedef struct {
    int x, y;
} Vector;

void clearSpace(void);
// Makes o a new thing at rest, in the same place as at.
void spawn(Object *o, Kind kind, const Object *at);
// Makes o a new thing at rest on that pixel.
void spawnAt(Object *o, Kind kind, int column, int line);
// The first unused one of count objects, or null.
Object *vacancy(Object *first, int count);
// Moves everything on by one frame.
void drift(void);

// The vector of that length and direction, rounded to a 64th of a turn.
Vector polar(int length, Angle angle);
// The direction of v, to a 64th of a turn.
Angle bearing(Vector v);
// Adds speed in that direction.
void push(Object *o, int speed, Angle angle);
// Moves o by whole lines in that direction.
void displace(Object *o, int lines, Angle angle);

// The shortest way from a to b along an axis that wraps after size.
INLINE int shortestWay(int a, int b, int size) {
    int way = b - a;
    return way > size / 2 ? way - size : way < -size / 2 ? way + size : way;
}

// The shortest way from a to b, in 16ths of a line.
INLINE Vector between(const Object *a, const Object *b) {
    return (Vector){shortestWay(a->x, b->x, FIELD_WIDTH << 8) * 27 >> 8,
                    shortestWay(a->y, b->y, FIELD_HEIGHT << 8) >> 4};
}

// Whether the middles of a and b are less than that many lines apart.
bool within(const Object *a, const Object *b, int lines);

// A random number from 0 to limit - 1; limit is at most 65536.
int randomBelow(int limit);
