// Decides which objects the two players draw in a frame.
//
// Objects wait in a queue. Each in turn is accepted if none of the lines that it
// needs, its reposition's included, is needed by two others already. Then those
// that were shown go to the back. So an object is hidden only by ones that have
// waited at least as long.
#pragma GCC optimize "O2,no-tree-loop-distribute-patterns" // the rest is built for size
#include "field.h"

// The flame is not in the queue: it gets what room is left.
static uint8_t queue[FLAME_SLOT];

enum { REPOSITION_LINES = 2, LONGEST_WAIT = 3 };
_Static_assert(TALLEST_SPRITE + REPOSITION_LINES + LONGEST_WAIT <= 32, "a stretch's lines must fit a word");

// A bit for each line.
enum { WORDS = WINDOW_LINES / 32 + 2 };
typedef struct {
    uint32_t onePlayer[WORDS], bothPlayers[WORDS], repositions[WORDS];
} Bookings;

static inline uint32_t bitsFrom(const uint32_t *lines, unsigned first) {
    lines += first / 32;
    return lines[0] >> first % 32 | lines[1] << 1 << (31 - first % 32);
}

static inline void setBitsFrom(uint32_t *lines, unsigned first, uint32_t bits) {
    lines += first / 32;
    lines[0] |= bits << first % 32;
    lines[1] |= bits >> 1 >> (31 - first % 32);
}

static inline uint32_t lowBits(int count) { return ~0u >> (32 - count); }

// The line on which the stretch's reposition can start, or 0 if there is no room.
// It starts early when the other player's reposition is in the way.
static int findRoom(const Bookings *booked, const Stretch *s) {
    int start = s->line - REPOSITION_LINES;
    while (bitsFrom(booked->repositions, start) & lowBits(REPOSITION_LINES))
        if (--start < max(s->line - REPOSITION_LINES - LONGEST_WAIT, 1))
            return 0;
    return bitsFrom(booked->bothPlayers, start) & lowBits(s->line + s->rows - start) ? 0 : start;
}

static void book(Plan *plan, Bookings *booked, const Stretch *s, unsigned start) {
    uint32_t lines = lowBits(s->line + s->rows - start);
    setBitsFrom(booked->bothPlayers, start, bitsFrom(booked->onePlayer, start) & lines);
    setBitsFrom(booked->onePlayer, start, lines);
    setBitsFrom(booked->repositions, start, lowBits(REPOSITION_LINES));
    plan->stretches[start / 2] = *s;
    plan->startsOn[start / 2] = start;
}

// Books all that the window shows of an object, or none of it.
static bool admit(Plan *plan, Bookings *booked, Window window, int slot) {
    const Object *o = &objects[slot];
    const Sprite *sprite = &sprites[o->sprite];
    Stretch parts[2];
    int starts[2], count = 0;

    int top = (o->y >> 8) + sprite->top - window.top;
    if (top + sprite->height > FIELD_HEIGHT)
        top -= FIELD_HEIGHT;
    for (; top < window.height; top += FIELD_HEIGHT) {
        int first = max(top, 0), end = min(top + sprite->height, window.height);
        if (first >= end)
            continue;
        parts[count] = (Stretch){slot, first - top, end - first, WINDOW_MARGIN + first};
        starts[count] = findRoom(booked, &parts[count]);
        if (starts[count++] == 0)
            return false;
    }
    for (int i = 0; i < count; i++)
        book(plan, booked, &parts[i], starts[i]);
    return count > 0;
}

void resetTurns(void) {
    for (int slot = 0; slot < COUNT(queue); slot++)
        queue[slot] = slot;
}

void planWindow(Plan *plan, Window window) {
    Bookings booked;
    for (int i = 0; i < WORDS; i++)
        booked.onePlayer[i] = booked.bothPlayers[i] = booked.repositions[i] = 0;
    for (int i = 0; i < COUNT(plan->startsOn); i++)
        plan->startsOn[i] = 0;

    uint8_t shown[COUNT(queue)];
    int waiting = 0, shownCount = 0;
    for (int i = 0; i < COUNT(queue); i++) {
        int slot = queue[i];
        if (objects[slot].kind != NOTHING && admit(plan, &booked, window, slot))
            shown[shownCount++] = slot;
        else
            queue[waiting++] = slot;
    }
    for (int i = 0; i < shownCount; i++)
        queue[waiting + i] = shown[i];

    if (objects[FLAME_SLOT].kind != NOTHING)
        admit(plan, &booked, window, FLAME_SLOT);
}
