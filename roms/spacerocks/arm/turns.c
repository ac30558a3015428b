// Decides which objects the two players draw in a frame.
//
// Objects wait in a queue. Each in turn is accepted if none of the lines that it
// needs, its reposition's included, is needed by two others already. Then those
// that were shown go to the back. So an object is hidden only by ones that have
// waited at least as long.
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
    int earliest = max(line - REPOSITION_LINES - LONGEST_WAIT, 1), start = line - REPOSITION_LINES - earliest;
    uint32_t repositions = bitsFrom(booked->repositions, earliest);
    while (repositions >> start & lowBits(REPOSITION_LINES))
        if (--start < 0)
            return 0;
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
FAST static bool admitCut(Plan *plan, Bookings *booked, int windowHeight, int slot, int top, int height) {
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
        if (starts[count++] == 0)
            return false;
    }
    for (int i = 0; i < count; i++)
        book(plan, booked, parts[i], starts[i]);
    return count > 0;
}

// Books all that the window shows of an object, or none of it.
INLINE bool admit(Plan *plan, Bookings *booked, Window window, int slot) {
    const Sprite *sprite = &sprites[objects[slot].sprite];
    int top = (objects[slot].y >> 8) + sprite->top - window.top, height = sprite->height;
    if (top < 0 || top + height > window.height) {
        int below = top < 0 ? top + FIELD_HEIGHT : top;
        bool outside = below >= window.height && below + height <= FIELD_HEIGHT;
        return !outside && admitCut(plan, booked, window.height, slot, top, height);
    }
    int start = findRoom(booked, WINDOW_MARGIN + top, height);
    if (start != 0)
        book(plan, booked, (Stretch){slot, 0, height, WINDOW_MARGIN + top}, start);
    return start != 0;
}

void resetTurns(void) {
    for (int slot = 0; slot < COUNT(queue); slot++)
        queue[slot] = slot;
}

FAST void planWindow(Plan *plan, Window window) {
    Bookings booked;
    clearWords(&booked, sizeof booked);
    clearWords(plan->startsOn, sizeof plan->startsOn);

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
