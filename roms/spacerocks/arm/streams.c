// Writes the two players' streams, and the events that reposition them.
#include "field.h"

enum { EVENT_FLAG = 0x80 };
enum { NUSIZ_SINGLE = 0x10, NUSIZ_DOUBLE = 0x15, REFLECTED = 0x08 }; // one byte goes to both NUSIZx and REFPx

#define STREAM WORD_ALIGNED uint8_t
STREAM grp0Stream[STREAM_LINES];
STREAM grp1Stream[STREAM_LINES];
STREAM hmp0Stream[STREAM_LINES];
STREAM hmp1Stream[STREAM_LINES];
STREAM missileStream[STREAM_LINES];
STREAM ballStream[STREAM_LINES];

// A reposition takes three bytes, and needs its own two lines and a sprite's, or fewer where a window cuts the sprite.
enum { MOST_REPOSITIONS = 2 * (WINDOW_LINES / (2 + SHORTEST_SPRITE) + 4), MOST_BAND_BYTES = 20 };
uint8_t eventStream[3 * MOST_REPOSITIONS + MOST_BAND_BYTES];

uint8_t *nextEvent;
uint8_t pictureLines, streamLines;
bool oddFrame;

void startPicture(void) {
    static uint8_t *const streams[] = {grp0Stream, grp1Stream, hmp0Stream, hmp1Stream, ballStream};
    for (int i = 0; i < COUNT(streams); i++)
        fillWords(streams[i], STREAM_LINES, 0);
    nextEvent = eventStream;
    pictureLines = streamLines = 0;
    oddFrame = !oddFrame;
    startMissilesAndBall();
}

// Brings a single-size player to column, and returns the number of its strobe, which is on the line before hmp[0].
INLINE int reposition(int column, uint8_t *hmp) {
    // The strobes are 30 columns apart, but for the last. The two HMOVEs reach 14 columns left and 16 right.
    static const uint8_t strobeColumns[STROBES] = {15, 45, 75, 105, 135, 144};
    if (column < 2)
        column += FIELD_WIDTH;
    if (column > FIELD_WIDTH)
        column -= FIELD_WIDTH;
    int strobe = max(column - 2, 0) * 274 >> 13; // divides by 30
    int fine = column - strobeColumns[strobe];
    hmp[0] = motion(fine >> 1);
    hmp[1] = motion(fine - (fine >> 1));
    return strobe;
}

// A ship could hide whole in the blanked columns, so while its middle is there it is drawn at their nearer edge.
INLINE int drawnColumn(const Object *o) {
    int column = o->x >> 8;
    if (column < FIRST_VISIBLE_COLUMN && o->kind == SHIP)
        return column < FIRST_VISIBLE_COLUMN / 2 ? 0 : FIRST_VISIBLE_COLUMN - 1;
    return column;
}

// These two go down through a sprite or up, as step is 1 or -1.
FAST static void copyBits(uint8_t *grp, const uint8_t *bits, int rows, int step) {
    for (uint8_t *end = grp + rows; grp != end; bits += step)
        *grp++ = *bits;
}

// The first row's move is its reposition's.
FAST static void copyMoves(uint8_t *hmp, const uint8_t *lefts, int rows, int step) {
    int above = *lefts, factor = -16 * step;
    for (int i = 1; i < rows; i++) {
        lefts += step;
        int left = *lefts;
        hmp[i] = (left - above) * factor;
        above = left;
    }
}

FAST static void drawStretch(const Stretch *s, int player, int start) {
    const Object *o = &objects[s->slot];
    const Sprite *sprite = &sprites[o->sprite];
    uint8_t *grp = (player ? grp1Stream : grp0Stream) + streamLines;
    uint8_t *hmp = (player ? hmp1Stream : hmp0Stream) + streamLines;

    int step = o->halfTurned ? -1 : 1;
    int firstRow = o->halfTurned ? sprite->height - 1 - s->firstRow : s->firstRow;
    const uint8_t *bits = &spriteData[sprite->data], *lefts = bits + sprite->height;
    copyBits(grp + s->line, bits + firstRow, s->rows, step);
    if (!sprite->straight) {
        lefts += firstRow;
        copyMoves(hmp + s->line, lefts, s->rows, step);
    }

    int left = (int8_t)*lefts, size = sprite->doubleSize ? NUSIZ_DOUBLE : NUSIZ_SINGLE;
    if (o->halfTurned) {
        left = -left - (sprite->doubleSize ? 14 : 7); // a double-size sprite's middle is between two columns
        size |= REFLECTED;
    }
    ballStream[streamLines + start] |= EVENT_FLAG;
    // A double-size player starts one column later than a single one.
    int strobe = reposition(drawnColumn(o) + left - sprite->doubleSize, &hmp[start + 1]);
    addEvent(EVENT_REPOSITION + player * STROBES + strobe);
    *nextEvent++ = size;
    *nextEvent++ = tvColour(o->colour);
}

void addWindow(Window window) {
    Plan plan;
    planWindow(&plan, window);
    addEvent(EVENT_FIELD);
    drawMissilesAndBall(window);

    // No line is booked three times, so from the top down one player is always free.
    int player0FreeFrom = 0;
    for (int i = 0; i < (WINDOW_MARGIN + window.height) >> 1; i++) {
        int start = plan.startsOn[i];
        if (start == 0)
            continue;
        const Stretch *s = &plan.stretches[i];
        int player = start < player0FreeFrom;
        if (player == 0)
            player0FreeFrom = s->line + s->rows;
        drawStretch(s, player, start);
    }

    pictureLines += WINDOW_OVERHEAD + window.height;
    streamLines += WINDOW_MARGIN + window.height;
    ballStream[streamLines] |= EVENT_FLAG;
}
