// Writes the play area's streams. Entry n of each belongs to the same scanline.
#include "field.h"
#include "game.h"

enum { STREAM_LINES = (WINDOW_LINES + 1 + 3) / 4 * 4 }; // with the flag that ends the last window
enum { EVENT_FLAG = 0x80, JUMP_BYTES = 3 };
enum { NUSIZ_SINGLE = 0x10, NUSIZ_DOUBLE = 0x15 };
enum { SHOT_LINES = 3, CARRIERS = SHOTS / 2, BALL = 2 };
enum { CTRLPF_STARS = 0x01, CTRLPF_SHOTS = 0x11 }; // the ball's width; panels mirror the playfield
enum { FIRST_STAR_COLUMN = 20, STAR_STRIDE = 7 };

#define STREAM SHARED __attribute__((aligned(4))) uint8_t
STREAM grp0Stream[STREAM_LINES];
STREAM grp1Stream[STREAM_LINES];
STREAM hmp0Stream[STREAM_LINES];
STREAM hmp1Stream[STREAM_LINES];
STREAM missileStream[STREAM_LINES];
STREAM ballStream[STREAM_LINES];

// A reposition takes three bytes. Each player has at most one for every five
// lines, its own two and the shortest sprite's, and one for each cut stretch.
SHARED uint8_t eventStream[3 * 2 * (WINDOW_LINES / 5 + 4) + 2 * 4 + 4];

// How PositionShots reaches missile 0, missile 1 and the ball.
SHARED struct {
    uint8_t waits, move;
} shotColumns[CARRIERS];

// Missile 0, missile 1 and the ball each carry two shots. The ship's second shot
// goes to missile 1, so that two do not flicker.
static const struct {
    uint8_t shots[2], enable;
    uint8_t *stream;
} carriers[CARRIERS] = {
    {{0, 2}, 0x02, missileStream},
    {{1, 3}, 0x04, missileStream},
    {{4, 5}, 0x02, ballStream},
};

static uint8_t *nextEvent;
static uint8_t linesUsed;
static bool oddFrame;

// The HMxx value that moves an object that many columns to the right.
INLINE uint8_t motion(int columns) { return -columns * 16; }

static const Object *shotShownBy(int carrier) {
    const Object *due = &shots[carriers[carrier].shots[oddFrame]];
    return due->kind != NOTHING ? due : &shots[carriers[carrier].shots[!oddFrame]];
}

static bool ballIsFree(void) { return shotShownBy(BALL)->kind == NOTHING; }

static void positionShots(void) {
    enum { FIRST_STROBE_COLUMN = 5, COLUMNS_PER_WAIT = 15 };
    for (int carrier = 0; carrier < CARRIERS; carrier++) {
        int column = carrier == BALL && ballIsFree() ? FIRST_STAR_COLUMN : shotShownBy(carrier)->x >> 8;
        int fine = column - FIRST_STROBE_COLUMN, waits = 0;
        for (; fine > 8; fine -= COLUMNS_PER_WAIT)
            waits++;
        shotColumns[carrier].waits = waits;
        shotColumns[carrier].move = motion(fine);
    }
}

void startPicture(void) {
    static uint8_t *const streams[] = {grp0Stream, grp1Stream, hmp0Stream, hmp1Stream, missileStream, ballStream};
    for (int i = 0; i < COUNT(streams); i++)
        clearWords(streams[i], STREAM_LINES);
    nextEvent = eventStream;
    linesUsed = 0;
    oddFrame = !oddFrame;
    positionShots();
}

void addEvent(Event event) { *nextEvent++ = event * JUMP_BYTES; }

// Brings a single-size player to column. The strobe is on the line before hmp[0].
INLINE void reposition(int player, int column, uint8_t *hmp) {
    static const uint8_t strobeColumns[STROBES] = {15, 45, 75, 105, 135, 144};
    enum { RIGHT_REACH = 16 };

    if (column < 1)
        column += FIELD_WIDTH;
    else if (column > FIELD_WIDTH)
        column -= FIELD_WIDTH;
    int strobe = 0;
    while (column > strobeColumns[strobe] + RIGHT_REACH)
        strobe++;
    int fine = column - strobeColumns[strobe];
    hmp[0] = motion(fine / 2);
    hmp[1] = motion(fine - fine / 2);
    addEvent(EVENT_REPOSITION + player * STROBES + strobe);
}

FAST static void drawStretch(const Stretch *s, int player, int start) {
    const Object *o = &objects[s->slot];
    const Sprite *sprite = &sprites[o->sprite];
    const SpriteRow *row = &spriteRows[sprite->firstRow + s->firstRow];
    uint8_t *grp = (player ? grp1Stream : grp0Stream) + linesUsed;
    uint8_t *hmp = (player ? hmp1Stream : hmp0Stream) + linesUsed;

    ballStream[linesUsed + start] |= EVENT_FLAG;
    // A double-size player starts one column later than a single one.
    reposition(player, (o->x >> 8) + row->left - sprite->doubleSize, &hmp[start + 1]);
    *nextEvent++ = sprite->doubleSize ? NUSIZ_DOUBLE : NUSIZ_SINGLE;
    *nextEvent++ = o->colour;

    grp += s->line;
    hmp += s->line;
    // The first row's move is its reposition's.
    int left = row->left;
    *grp = row->bits;
#pragma GCC unroll 2
    for (int i = 1, rows = s->rows; i < rows; i++) {
        row++;
        grp[i] = row->bits;
        hmp[i] = motion(row->left - left);
        left = row->left;
    }
}

static void drawShots(Window window) {
    for (int carrier = 0; carrier < CARRIERS; carrier++) {
        const Object *shot = shotShownBy(carrier);
        if (shot->kind == NOTHING)
            continue;
        for (int row = -SHOT_LINES / 2; row <= SHOT_LINES / 2; row++) {
            int line = (shot->y >> 8) + row;
            line += (line < 0 ? FIELD_HEIGHT : line >= FIELD_HEIGHT ? -FIELD_HEIGHT : 0) - window.top;
            if (line >= 0 && line < window.height)
                carriers[carrier].stream[linesUsed + WINDOW_MARGIN + line] |= carriers[carrier].enable;
        }
    }
}

// With a fixed HMBL, the HMOVE of every line carries the free ball across the
// screen, and lighting it on scattered lines makes stars at no cost to the kernel.
FAST static void drawStars(Window window) {
    static const uint8_t lines[] = {2,  7,  13, 21, 26, 31,  40,  47,  50,  57,  66,  74,
                                    79, 85, 94, 99, 107, 114, 123, 128, 134, 141, 150, 161, 168};
    for (int i = 0; i < COUNT(lines) && lines[i] < window.height; i++)
        if (starIsLit(i))
            ballStream[linesUsed + WINDOW_MARGIN + lines[i]] |= carriers[BALL].enable;
}

static void dressBall(int colour, int ctrlpf, int stride) {
    *nextEvent++ = colour;
    *nextEvent++ = ctrlpf;
    *nextEvent++ = motion(stride);
}

FAST void addWindow(Window window) {
    Plan plan;
    planWindow(&plan, window);
    addEvent(EVENT_FIELD);
    if (ballIsFree()) {
        dressBall(starColour(), CTRLPF_STARS, STAR_STRIDE);
        drawStars(window);
    } else {
        dressBall(modeFrames & 4 ? 0x1e : 0x48, CTRLPF_SHOTS, 0);
    }

    // No line is booked three times, so from the top down one player is always free.
    int player0FreeFrom = 0;
    for (int i = 0; i < (WINDOW_MARGIN + window.height) / 2; i++) {
        int start = plan.startsOn[i];
        if (start == 0)
            continue;
        const Stretch *s = &plan.stretches[i];
        int player = start < player0FreeFrom;
        if (player == 0)
            player0FreeFrom = s->line + s->rows;
        drawStretch(s, player, start);
    }
    drawShots(window);

    linesUsed += WINDOW_MARGIN + window.height;
    ballStream[linesUsed] |= EVENT_FLAG;
}
