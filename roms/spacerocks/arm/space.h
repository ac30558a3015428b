// The things in the play area, and the geometry of a space that wraps.
#pragma once

#include "cartridge.h"

enum { FIELD_WIDTH = 160, FIELD_HEIGHT = 172, FIRST_VISIBLE_COLUMN = 8 };
enum { MIDDLE_COLUMN = (FIRST_VISIBLE_COLUMN + FIELD_WIDTH) / 2, MIDDLE_LINE = FIELD_HEIGHT / 2 };

// Distances and speeds are in scanlines whatever their direction; a column is 27/16 of one. A speed has 12 fractional
// bits.
#define SPEED(linesPerFrame) ((int)((linesPerFrame) * 4096))

typedef uint8_t Angle; // clockwise from straight up; 256 is a full turn
enum { QUARTER_TURN = 64, HALF_TURN = 128 };

typedef enum {
    NOTHING,
    // Targets: a wave lasts until they are all gone.
    LARGE_ROCK,
    MEDIUM_ROCK,
    SMALL_ROCK,
    CUBE,
    WEDGE,
    DIAMOND,
    RING,
    PINWHEEL,
    STAR,
    TILE,
    CHIP,
    SHARD,
    SMALL_RING,
    BLADE,
    SPARK,
    // Other enemies.
    HUNTER,
    DART,
    LARGE_SAUCER,
    SMALL_SAUCER,
    COMET,
    // The rest.
    SHIP,
    SHOT,
    CRYSTAL,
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
    int8_t spin;     // added to a target's angle in each frame
    uint8_t variant; // which outline a rock has
    uint8_t age;     // in frames; it stops at 255
    bool halfTurned; // whether the sprite is drawn upside down and reflected
} WORD_ALIGNED Object;

enum { SHIPS = 2, DARTS = 3, MOST_TARGETS = 48, EXPLOSIONS = 3 };

// Where each thing lives in objects. Those from SAUCER_SLOT to before CRYSTAL_SLOT are the hazards.
enum {
    SHIP_SLOT,
    SAUCER_SLOT = SHIP_SLOT + SHIPS,
    COMET_SLOT,
    HUNTER_SLOT, // and then its darts
    TARGET_SLOT = HUNTER_SLOT + DARTS,
    CRYSTAL_SLOT = TARGET_SLOT + MOST_TARGETS,
    SHIELD_SLOT,
    EXPLOSION_SLOT = SHIELD_SLOT + SHIPS,
    FLAME_SLOT = EXPLOSION_SLOT + EXPLOSIONS,
    OBJECTS = FLAME_SLOT + SHIPS,
};

enum { SHIP_SHOTS = 4, SAUCER_SHOTS = 2, SHOTS = SHIP_SHOTS + SAUCER_SHOTS };

extern Object objects[OBJECTS];
extern Object shots[SHOTS]; // the ships', then the saucer's

static Object *const ships = &objects[SHIP_SLOT];
static Object *const saucer = &objects[SAUCER_SLOT];
static Object *const comet = &objects[COMET_SLOT];
static Object *const targets = &objects[TARGET_SLOT];
static Object *const crystal = &objects[CRYSTAL_SLOT];

// The animation of a kind of object. If only half its frames are stored, the rest are those turned by half a turn.
typedef struct {
    uint8_t firstSprite, frames, stored;
} Reel;

extern const Reel reels[KINDS];

// Gives o the sprite that is phase 256ths of the way through its animation.
void pose(Object *o, uint8_t phase);

typedef struct {
    int x, y;
} Vector;

void clearSpace(void);
// Makes o a new thing at rest, in the same place as at.
void spawn(Object *o, Kind kind, const Object *at);
// Makes o a new thing at rest on that pixel.
void spawnAt(Object *o, Kind kind, int column, int line);
// Makes o a new thing at rest, at the point of the field that is furthest from another.
void spawnOpposite(Object *o, Kind kind, const Object *other);
// The first unused one of count objects, or null.
Object *vacancy(Object *first, int count);
// Moves everything on by one frame.
void drift(void);

// The vector of that length and direction.
Vector polar(int length, Angle angle);
// The direction of v, to a 128th of a turn.
Angle bearing(Vector v);
// The speed of o across and down.
Vector velocity(const Object *o);
// Adds to the speed of o.
void accelerate(Object *o, Vector change);
// Adds speed in that direction.
void push(Object *o, int speed, Angle angle);
// Whether o is going faster than that.
bool fasterThan(const Object *o, int speed);
// Turns o towards quarry by so much, if there is one, and sends it the way that it points.
void chase(Object *o, const Object *quarry, int agility, int speed);
// Moves o by 256ths of a line.
void shift(Object *o, Vector way);
// Moves o by whole lines in that direction.
void displace(Object *o, int lines, Angle angle);

// The shortest way from a to b, in 16ths of a line.
Vector between(const Object *a, const Object *b);
// The direction of the shortest way from a to b.
Angle directionTo(const Object *a, const Object *b);
// Whether the middles of a and b are less than that many lines apart.
bool within(const Object *a, const Object *b, int lines);

// A random number from 0 to limit - 1; limit is at most 65536.
int randomBelow(int limit);
