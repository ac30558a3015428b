#include "space.h"

Object objects[OBJECTS];
Object shots[SHOTS];
static uint32_t randomState;

int randomBelow(int limit) {
    randomState = randomState * 1664525 + 1013904223;
    return (randomState >> 16) * limit >> 16;
}

void pose(Object *o, uint8_t phase) {
    const Reel *reel = &reels[o->kind];
    int frame = phase * reel->frames >> 8, stored = reel->stored;
    o->halfTurned = frame >= stored;
    if (o->halfTurned)
        frame -= stored;
    o->sprite = reel->firstSprite + o->variant * stored + frame;
}

void clearSpace(void) {
    fillWords(objects, sizeof objects, 0);
    fillWords(shots, sizeof shots, 0);
}

static void place(Object *o, Kind kind, int x, int y) {
    o->x = x;
    o->y = y;
    o->vx = o->vy = 0;
    o->kind = kind;
    o->angle = o->spin = o->variant = o->age = 0;
}

void spawn(Object *o, Kind kind, const Object *at) { place(o, kind, at->x, at->y); }

void spawnAt(Object *o, Kind kind, int column, int line) { place(o, kind, column << 8 | 0x80, line << 8 | 0x80); }

void spawnOpposite(Object *o, Kind kind, const Object *other) {
    spawn(o, kind, other);
    shift(o, (Vector){FIELD_WIDTH * 27 / 32 << 8, FIELD_HEIGHT / 2 << 8});
}

Object *vacancy(Object *first, int count) {
    for (Object *o = first; o < first + count; o++)
        if (o->kind == NOTHING)
            return o;
    return 0;
}

INLINE int wrapped(int at, int size) { return (unsigned)at < (unsigned)size ? at : at < 0 ? at + size : at - size; }

// Moves o by 256ths of a column and of a line.
INLINE void move(Object *o, int dx, int dy) {
    o->x = wrapped(o->x + dx, FIELD_WIDTH << 8);
    o->y = wrapped(o->y + dy, FIELD_HEIGHT << 8);
}

FAST static void driftEach(Object *o, int count) {
    for (Object *end = o + count; o < end; o++) {
        if (o->kind != NOTHING) {
            move(o, (o->vx + 8) >> 4, (o->vy + 8) >> 4);
            if (o->age < UINT8_MAX)
                o->age++;
        }
    }
}

void drift(void) {
    driftEach(objects, OBJECTS);
    driftEach(shots, SHOTS);
}

// The sine of an angle, times 256.
INLINE int sine(unsigned angle) {
    static const uint8_t quarter[QUARTER_TURN + 1] = {
        0,   6,   13,  19,  25,  31,  38,  44,  50,  56,  62,  68,  74,  80,  86,  92,  98,  104, 109, 115, 121, 126,
        132, 137, 142, 147, 152, 157, 162, 167, 172, 177, 181, 185, 190, 194, 198, 202, 206, 209, 213, 216, 220, 223,
        226, 229, 231, 234, 237, 239, 241, 243, 245, 247, 248, 250, 251, 252, 253, 254, 255, 255, 255, 255, 255,
    };
    unsigned half = angle % HALF_TURN;
    int value = quarter[half <= QUARTER_TURN ? half : HALF_TURN - half];
    return angle & HALF_TURN ? -value : value;
}

Vector polar(int length, Angle angle) {
    return (Vector){length * sine(angle) >> 8, -length * sine(angle + QUARTER_TURN) >> 8};
}

// Whether v points clockwise of an angle.
static bool clockwiseOf(Vector v, unsigned angle) { return sine(angle) * v.y + sine(angle + QUARTER_TURN) * v.x > 0; }

Angle bearing(Vector v) {
    unsigned angle = 0;
    for (int turn = QUARTER_TURN; turn > 0; turn /= 2)
        angle += clockwiseOf(v, angle) ? turn : -turn;
    return angle;
}

INLINE int linesToColumns(int lines) { return (lines * 152 + 128) >> 8; }

Vector velocity(const Object *o) { return (Vector){o->vx * 27 >> 4, o->vy}; }

void accelerate(Object *o, Vector change) {
    o->vx += linesToColumns(change.x);
    o->vy += change.y;
}

void push(Object *o, int speed, Angle angle) { accelerate(o, polar(speed, angle)); }

bool fasterThan(const Object *o, int speed) {
    Vector v = velocity(o);
    return v.x * v.x + v.y * v.y > speed * speed;
}

void chase(Object *o, const Object *quarry, int agility, int speed) {
    if (quarry)
        o->angle += clockwiseOf(between(o, quarry), o->angle) ? agility : -agility;
    o->vx = o->vy = 0;
    push(o, speed, o->angle);
}

void shift(Object *o, Vector way) { move(o, linesToColumns(way.x), way.y); }

void displace(Object *o, int lines, Angle angle) { shift(o, polar(lines << 8, angle)); }

// The shortest way from a to b along an axis that wraps after size.
INLINE int shortestWay(int a, int b, int size) {
    int way = b - a;
    return way > size / 2 ? way - size : way < -size / 2 ? way + size : way;
}

Vector between(const Object *a, const Object *b) {
    return (Vector){shortestWay(a->x, b->x, FIELD_WIDTH << 8) * 27 >> 8,
                    shortestWay(a->y, b->y, FIELD_HEIGHT << 8) >> 4};
}

Angle directionTo(const Object *a, const Object *b) { return bearing(between(a, b)); }

bool within(const Object *a, const Object *b, int lines) {
    Vector v = between(a, b);
    return v.x * v.x + v.y * v.y < lines * lines << 8;
}
