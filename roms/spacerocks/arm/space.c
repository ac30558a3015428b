#include "space.h"

SHARED Object objects[OBJECTS];
SHARED Object shots[SHOTS];
SHARED uint32_t randomState;

int randomBelow(int limit) {
    randomState = randomState * 1664525 + 1013904223;
    return (randomState >> 16) * limit >> 16;
}

void clearSpace(void) {
    for (int i = 0; i < OBJECTS; i++)
        objects[i].kind = NOTHING;
    for (int i = 0; i < SHOTS; i++)
        shots[i].kind = NOTHING;
}

static void place(Object *o, Kind kind, int x, int y) {
    o->x = x;
    o->y = y;
    o->vx = o->vy = 0;
    o->kind = kind;
    o->angle = o->spin = o->age = 0;
}

void spawn(Object *o, Kind kind, const Object *at) { place(o, kind, at->x, at->y); }

void spawnAt(Object *o, Kind kind, int column, int line) { place(o, kind, column << 8 | 0x80, line << 8 | 0x80); }

Object *vacancy(Object *first, int count) {
    for (Object *o = first; o < first + count; o++)
        if (o->kind == NOTHING)
            return o;
    return 0;
}

INLINE int wrapped(int at, int size) { return at < 0 ? at + size : at >= size ? at - size : at; }

INLINE void shift(Object *o, int dx, int dy) {
    o->x = wrapped(o->x + dx, FIELD_WIDTH << 8);
    o->y = wrapped(o->y + dy, FIELD_HEIGHT << 8);
}

FAST static void driftEach(Object *o, int count) {
    for (; count > 0; count--, o++) {
        if (o->kind != NOTHING) {
            shift(o, (o->vx + 8) >> 4, (o->vy + 8) >> 4);
            o->age += o->age < UINT16_MAX;
        }
    }
}

void drift(void) {
    driftEach(objects, OBJECTS);
    driftEach(shots, SHOTS);
}

// The sine of step 64ths of a turn, times 256.
INLINE int sine(unsigned step) {
    static const uint16_t quarter[17] = {0,   25,  50,  74,  98,  121, 142, 162, 181,
                                         198, 213, 226, 237, 245, 251, 255, 256};
    unsigned half = step & 31;
    int value = quarter[half <= 16 ? half : 32 - half];
    return step & 32 ? -value : value;
}

Vector polar(int length, Angle angle) {
    unsigned step = (angle + 2) / 4;
    return (Vector){length * sine(step) / 256, -length * sine(step + 16) / 256};
}

Angle bearing(Vector v) {
    Angle angle = 0;
    for (int turn = 64; turn >= 2; turn /= 2) {
        Vector guess = polar(256, angle);
        angle += guess.x * v.y - guess.y * v.x > 0 ? turn : -turn;
    }
    return angle;
}

static int linesToColumns(int lines) { return lines * 152 / 256; }

void push(Object *o, int speed, Angle angle) {
    Vector v = polar(speed, angle);
    o->vx += linesToColumns(v.x);
    o->vy += v.y;
}

void displace(Object *o, int lines, Angle angle) {
    Vector v = polar(lines << 8, angle);
    shift(o, linesToColumns(v.x), v.y);
}

bool within(const Object *a, const Object *b, int lines) {
    Vector v = between(a, b);
    return v.x * v.x + v.y * v.y < lines * lines << 8;
}
