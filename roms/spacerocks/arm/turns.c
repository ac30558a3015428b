// Decides which objects the two players draw in a frame.
//
// An object is accepted if none of the lines that it needs, its reposition's included, is needed by two others already.
// A ship is offered first, so a lone one is always drawn. The rest wait in a queue, and those that were shown go to its
// back. So an object is hidden only by a ship or by ones that have waited at least as long.
#include "field.h"

// The flames are not in the queue: they get what room is left.
static uint8_t queue[FLAME_SLOT - SAUCER_SLOT];
static uint8_t queueWaiting; // how many at its front were not shown last time

enum { REPOSITION_LINES = 2, LONGEST_WAIT = 3 };
_Static_assert(TALLEST_SPRITE + REPOSITION_LINES + LONGEST_WAIT <= 32, "a stretch's lines must fit a word");

// A bit for each line.
enum { WORDS = WINDOW_LINES / 32 + 2 };
typedef struct {
    uint32_t onePlayer[WORDS], bothPlayers[WORDS], repositions[WORDS];
} Bookings;

INLINE uint32_t bitsFrom(const uint32_t *lines, unsigned first) {
    lines += first / 32;
    return lines[0] >> first % 32 | lines[1] << 1 << (31 - first % 32);
}

INLINE void setBitsFrom(uint32_t *lines, unsigned first, uint32_t bits) {
    lines += first / 32;
    lines[0] |= bits << first % 32;
    lines[1] |= bits >> 1 >> (31 - first % 32);
}

INLINE uint32_t lowBits(int count) { return ~0u >> (32 - count); }

// The line on which the reposition can start for rows from line on, or 0 if there
// is no room. It starts early when the other player's reposition is in the way.
FAST static int findRoom(const Bookings *booked, int line, int rows) {
    int earliest = max(line - REPOSITION_LINES - LONGEST_WAIT, 1);
    int start = line - REPOSITION_LINES - earliest;
    uint32_t repositions = bitsFrom(booked->repositions, earliest);
    while (repositions >> start & lowBits(REPOSITION_LINES)) {
        if (start == 0)
            return 0;
        start--;
    }
    start += earliest;
    return bitsFrom(booked->bothPlayers, start) & lowBits(line + rows - start) ? 0 : start;
}

FAST static void book(Plan *plan, Bookings *booked, Stretch s, unsigned start) {
    uint32_t lines = lowBits(s.line + s.rows - start);
    setBitsFrom(booked->bothPlayers, start, bitsFrom(booked->onePlayer, start) & lines);
    setBitsFrom(booked->onePlayer, start, lines);
    setBitsFrom(booked->repositions, start, lowBits(REPOSITION_LINES));
    plan->stretches[start / 2] = s;
    plan->startsOn[start / 2] = start;
}

// As admit, for an object that the window cuts, perhaps in two.
static bool admitCut(Plan *plan, Bookings *booked, int windowHeight, int slot, int top, int height) {
    Stretch parts[2];
    int starts[2], count = 0;
    if (top + height > FIELD_HEIGHT)
        top -= FIELD_HEIGHT;
    for (; top < windowHeight; top += FIELD_HEIGHT) {
        int first = max(top, 0), rows = min(top + height, windowHeight) - first;
        if (rows <= 0)
            continue;
        parts[count] = (Stretch){slot, first - top, rows, WINDOW_MARGIN + first};
        starts[count] = findRoom(booked, WINDOW_MARGIN + first, rows);
        if (starts[count] == 0)
            return false;
        count++;
    }
    for (int i = 0; i < count; i++)
        book(plan, booked, parts[i], starts[i]);
    return count > 0;
}

// Books all that the window shows of an object, or none of it.
INLINE bool admit(Plan *plan, Bookings *booked, Window window, int slot) {
    const Object *o = &objects[slot];
    const Sprite *sprite = &sprites[o->sprite];
    int height = sprite->height;
    int top = (o->y >> 8) + (o->halfTurned ? 1 - height - sprite->top : sprite->top) - window.top;
    bool above = top + height <= 0 && top + FIELD_HEIGHT >= window.height;
    bool below = top >= window.height && top + height <= FIELD_HEIGHT;
    if (top < 0 || top + height > window.height)
        return !above && !below && admitCut(plan, booked, window.height, slot, top, height);
    int start = findRoom(booked, WINDOW_MARGIN + top, height);
    if (start != 0)
        book(plan, booked, (Stretch){slot, 0, height, WINDOW_MARGIN + top}, start);
    return start != 0;
}

// Offers each slot of a list in turn. Those that are not shown are added to hidden, and the others to shown. Returns
// how many were shown.
FAST static int admitEach(Plan *plan, Bookings *booked, const Window *window, const uint8_t *slots, int count,
                          uint8_t *hidden, uint8_t *shown) {
    uint8_t *nextShown = shown;
    for (const uint8_t *end = slots + count; slots < end; slots++) {
        int slot = *slots;
        if (objects[slot].kind != NOTHING && admit(plan, booked, *window, slot))
            *nextShown++ = slot;
        else
            *hidden++ = slot;
    }
    return nextShown - shown;
}

static void admitOne(Plan *plan, Bookings *booked, const Window *window, uint8_t slot) {
    admitEach(plan, booked, window, &slot, 1, &slot, &slot);
}

void resetTurns(void) {
    for (int i = 0; i < COUNT(queue); i++)
        queue[i] = SAUCER_SLOT + i;
}

// Two ships that need the same lines would leave no player for anything else. Then they take turns to go first, and
// the other follows the objects that were hidden in the last frame.
static bool shipsAreLevel(void) {
    enum { LEVEL_LINES = 22 };
    return ships[0].kind != NOTHING && ships[1].kind != NOTHING &&
           abs(between(&ships[0], &ships[1]).y) < LEVEL_LINES * 16;
}

void planWindow(Plan *plan, Window window) {
    Bookings booked;
    fillWords(&booked, sizeof booked, 0);
    fillWords(plan->startsOn, sizeof plan->startsOn, 0);

    bool level = shipsAreLevel();
    int secondShip = SHIP_SLOT + !oddFrame;
    admitOne(plan, &booked, &window, SHIP_SLOT + oddFrame);
    if (!level)
        admitOne(plan, &booked, &window, secondShip);

    uint8_t shown[COUNT(queue)];
    int count = admitEach(plan, &booked, &window, queue, queueWaiting, queue, shown);
    if (level)
        admitOne(plan, &booked, &window, secondShip);
    count += admitEach(plan, &booked, &window, queue + queueWaiting, COUNT(queue) - queueWaiting,
                       queue + queueWaiting - count, shown + count);
    queueWaiting = COUNT(queue) - count;
    __builtin_memcpy(queue + queueWaiting, shown, count);

    for (int slot = FLAME_SLOT; slot < OBJECTS; slot++)
        admitOne(plan, &booked, &window, slot);
}
