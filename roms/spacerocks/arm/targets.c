// Rocks and the shapes of Duel: launching, spinning and breaking up.
#include "game.h"
#include "screens.h"

enum { FEWEST_IN_A_WAVE = 4, MOST_IN_A_WAVE = MOST_TARGETS / 4 };
enum { ROCK_VARIANTS = 3, SHAPES = STAR - CUBE + 1, SPARK_FRAMES = 48, HUE_BITS = 0xf0 };

// No grey, which is a lone ship's. Pieces keep the hue of what they came from.
static const uint8_t hues[] = {0x30, 0x70, 0xb0, 0x50, 0x10, 0x80, 0xd0, 0x60, 0xf0, 0xa0, 0x40, 0xc0};

int hueNumber(int number) { return hues[number < COUNT(hues) ? number : number - COUNT(hues)]; }

static bool isRock(const Object *target) { return target->kind <= SMALL_ROCK; }

// A target that flew straight up could hide in the blanked columns, and one that flew level would keep fighting for
// the same lines.
static Angle offAxis(Angle course) {
    int pastAxis = course % QUARTER_TURN;
    return course + clamp(pastAxis, 10, QUARTER_TURN - 10) - pastAxis;
}

void setOff(Object *target, int hue, Angle course) {
    // The pieces of a shape all have one speed, so that they keep their pattern.
    int sixteenths = isRock(target) ? 12 + randomBelow(9) : 16;
    push(target, traits[target->kind].speed * sixteenths * (16 + danger()) / 4u, offAxis(course));
    target->colour = hue;
    target->angle = course;
    target->spin = 7;
    if (isRock(target)) {
        target->variant = randomBelow(ROCK_VARIANTS);
        target->angle = randomBelow(256);
        target->spin = target->kind + randomBelow(2);
    }
    if (randomBelow(2))
        target->spin = -target->spin;
}

// Wherever two ships are, they leave a safe gap on every line that is wider than a step.
enum { SAFE_LINES = 46, STEP_LINES = 40 };

static bool nearAShip(const Object *o) {
    return within(o, &ships[0], SAFE_LINES) || (twoShips() && within(o, &ships[1], SAFE_LINES));
}

// The targets start far across from the ships, spread evenly down the lines. Duel has one of each shape before it has
// two of any.
void launchTargets(void) {
    int earlier = wave.number - 1;
    int count = min(FEWEST_IN_A_WAVE + 2 * earlier, MOST_IN_A_WAVE);
    int spacing = quotient(FIELD_HEIGHT, count);
    for (int i = 0; i < count; i++) {
        Object *target = &targets[i];
        Kind kind = duel() ? CUBE + (i < SHAPES ? i : i - SHAPES) : LARGE_ROCK;
        spawnAt(target, kind, ships[0].x >> 8, spacing / 2 + i * spacing);
        int side = i & 1 ? 1 : -1;
        displace(target, side * (78 + randomBelow(36)), QUARTER_TURN);
        while (nearAShip(target))
            displace(target, side * STEP_LINES, QUARTER_TURN);
        setOff(target, hueNumber(duel() ? kind - CUBE : i + (earlier & 3) * 3), randomBelow(256));
    }
}

// On the title they keep to lanes, two to a line, so that none flickers.
void launchTitleRocks(void) {
    enum { SKY = TITLE_SKY_LINES / 2, ORBIT = TITLE_SKY_LINES + TITLE_ORBIT_LINES / 2 };
    static const struct {
        Kind kind;
        uint8_t column, line, hue;
        int8_t speed, spin;
    } cast[] = {
        {LARGE_ROCK, 34, SKY, 0x90, 3, 1},        {MEDIUM_ROCK, 120, SKY - 8, 0x50, -4, -2},
        {SMALL_ROCK, 84, SKY + 9, 0xd0, 7, 3},    {LARGE_ROCK, 128, ORBIT, 0x20, -2, -1},
        {SMALL_ROCK, 70, ORBIT - 10, 0x70, -6, 3}, {MEDIUM_ROCK, 30, ORBIT + 7, 0xb0, 5, 2},
    };
    for (int i = 0; i < COUNT(cast); i++) {
        Object *rock = &targets[i];
        spawnAt(rock, cast[i].kind, cast[i].column, cast[i].line);
        rock->colour = cast[i].hue;
        rock->vx = cast[i].speed * 256;
        rock->spin = cast[i].spin;
        rock->variant = i / 2;
    }
    updateTargets();
}

// Blades wheel round in wide loops, small rings dart and rest, and sparks burn out.
static void updatePiece(Object *piece) {
    if (piece->kind == BLADE && piece->age < UINT8_MAX) {
        Vector v = velocity(piece);
        accelerate(piece, (Vector){-v.y / 64, v.x / 64});
    } else if (piece->kind == SMALL_RING && modeFrames % 64 == 0 && !inArena()) {
        piece->vx = piece->vy = 0;
        push(piece, modeFrames & 64 ? SPEED(1.2) : SPEED(0.2), offAxis(randomBelow(256)));
    } else if (piece->kind == SPARK && piece->age > SPARK_FRAMES) {
        piece->kind = NOTHING;
    }
}

// Large targets fade in as a wave starts, and pieces are brighter.
INLINE int brightness(const Object *target) {
    Kind kind = target->kind;
    if (kind == SMALL_ROCK || kind >= TILE)
        return 12;
    if (kind == MEDIUM_ROCK)
        return 10;
    return min(2 + target->age / 4 * 2, kind == LARGE_ROCK ? 8 : 10);
}

FAST void updateTargets(void) {
    bool spinning = options.game != CLASSIC || mode == MODE_TITLE;
    int hits = 0;
    for (Object *target = targets; target < targets + MOST_TARGETS; target++) {
        if (target->kind >= SMALL_RING)
            updatePiece(target);
        if (target->kind == NOTHING)
            continue;
        if (spinning)
            target->angle += target->spin;
        pose(target, target->angle);
        target->colour = (target->colour & HUE_BITS) | brightness(target);
        hits += traits[target->kind].hits;
    }
    wave.hitsLeft = hits;
}

// A rock's pieces fan out about its own course, and a shape's about the line of the blow.
void breakTarget(Object *target, const Object *by) {
    const Traits *whole = &traits[target->kind];
    bool rock = isRock(target);
    target->kind = NOTHING;
    if (whole->pieces == 0)
        return;
    int spread = whole->spread + (rock ? randomBelow(64) - 32 : 0);
    Angle course = bearing(velocity(rock ? target : by)) - spread * (whole->pieces - 1) / 2u;
    Object *piece = target;
    for (int i = 0; i < whole->pieces && piece; i++) {
        spawn(piece, whole->piece, target);
        setOff(piece, target->colour, course + i * spread);
        Object *next = i == 0 ? targets : piece;
        piece = vacancy(next, targets + MOST_TARGETS - next);
    }
}
