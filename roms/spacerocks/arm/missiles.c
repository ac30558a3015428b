// Writes the streams of the missiles and the ball, which draw the shots, the stars and the tether.
#include "field.h"
#include "game.h"

enum { SHOT_LINES = 3, CARRIERS = SHOTS / 2, BALL = 2, LONGEST_MOVE = 7 };
enum { FIRST_STAR_COLUMN = 20, STAR_STRIDE = 7 };
enum { MIRRORED = 0x01, WALL_CELL = 0x40 }; // for CTRLPF and PF0

// How PositionShots reaches missile 0, missile 1 and the ball.
struct {
    uint8_t waits, move;
} shotColumns[CARRIERS];

// Missile 0, missile 1 and the ball each carry two shots. They are paired so that neither a lone ship's first two
// shots nor the first of each of two ships share a missile.
static const struct {
    uint8_t shots[2], enable;
    uint8_t *stream;
} carriers[CARRIERS] = {
    {{0, 3}, 0x02, missileStream},
    {{1, 2}, 0x01, missileStream},
    {{4, 5}, 0x02, ballStream},
};

static enum { BALL_IS_SHOT, BALL_IS_STARS, BALL_IS_TETHER } ballsJob;

// The ball's motion shares the missiles' stream, where the kernel shifts it left by one bit.
INLINE int ballMotion(int columns) { return motion(columns) >> 1; }

static const Object *shotShownBy(int carrier) {
    const Object *due = &shots[carriers[carrier].shots[oddFrame]];
    return due->kind != NOTHING ? due : &shots[carriers[carrier].shots[!oddFrame]];
}

static void position(int carrier, int column) {
    enum { FIRST_STROBE_COLUMN = 5, COLUMNS_PER_WAIT = 15 };
    if (column < 0)
        column += FIELD_WIDTH;
    if (column >= FIELD_WIDTH)
        column -= FIELD_WIDTH;
    int fine = column - FIRST_STROBE_COLUMN, waits = 0;
    for (; fine > 8; fine -= COLUMNS_PER_WAIT)
        waits++;
    shotColumns[carrier].waits = waits;
    shotColumns[carrier].move = motion(fine);
}

void startMissilesAndBall(void) {
    for (int carrier = 0; carrier < CARRIERS; carrier++)
        position(carrier, shotShownBy(carrier)->x >> 8);
    bool shotIsOut = shotShownBy(BALL)->kind != NOTHING;
    if (duel() && mode == MODE_PLAYING)
        ballsJob = shotIsOut && (oddFrame || !tethered()) ? BALL_IS_SHOT : BALL_IS_TETHER;
    else
        ballsJob = shotIsOut ? BALL_IS_SHOT : BALL_IS_STARS;
    fillWords(missileStream, STREAM_LINES, ballsJob == BALL_IS_STARS ? ballMotion(STAR_STRIDE) * 0x01010101 : 0);
}

INLINE int wrappedLine(int line) { return line + (line < 0 ? FIELD_HEIGHT : line >= FIELD_HEIGHT ? -FIELD_HEIGHT : 0); }

// The entry of the streams for a line of the field, or 0 if the window does not show it.
INLINE int entryFor(Window window, int line) {
    unsigned row = line - window.top;
    return row < (unsigned)window.height ? streamLines + WINDOW_MARGIN + row : 0;
}

static void drawShot(Window window, int carrier) {
    const Object *shot = shotShownBy(carrier);
    if (shot->kind == NOTHING)
        return;
    for (int row = -SHOT_LINES / 2; row <= SHOT_LINES / 2; row++) {
        int entry = entryFor(window, wrappedLine((shot->y >> 8) + row));
        if (entry)
            carriers[carrier].stream[entry] |= carriers[carrier].enable;
    }
}

// With a fixed HMBL, the HMOVE of every line carries the ball across the screen, and lighting it on scattered lines
// makes stars at no cost to the kernel.
static void drawStars(Window window) {
    static const uint8_t lines[] = {2,  7,  13, 21, 26, 31,  40,  47,  50,  57,  66,  74,
                                    79, 85, 94, 99, 107, 114, 123, 128, 134, 141, 150, 161, 168};
    position(BALL, FIRST_STAR_COLUMN);
    uint8_t *stream = &ballStream[streamLines + WINDOW_MARGIN];
    for (int i = 0; i < COUNT(lines) && lines[i] < window.height; i++)
        if (starIsLit(i))
            stream[lines[i]] |= carriers[BALL].enable;
}

// The ball steps along the tether from line to line, and is as wide as its steps. Then it goes back, unlit, to its
// first column, so that a tether that wraps from bottom to top needs nothing more. Returns the ball's size.
static int drawTether(Window window) {
    // In 256ths of a column and of a line, from the upper ship.
    Vector way = between(&ships[0], &ships[1]);
    const Object *upper = &ships[way.y < 0];
    int across = (way.y < 0 ? -way.x : way.x) * 152 / 16, down = abs(way.y) * 16;

    // The ships' hulls cover an eighth at each end.
    int span = abs(across) * 3 / 4u;
    int rows = max(down * 3 / 4u >> 8, quotient(span, LONGEST_MOVE << 8) + 1);
    int step = quotient(span, rows), size = 0;
    while (256 << size < step)
        size++;
    if (across < 0)
        step = -step;
    int x = upper->x + (across - step * (rows - 1) - (256 << size) + 256) / 2;
    int top = (upper->y + (down - 256 * (rows - 1)) / 2) >> 8;

    int first = x >> 8, column = first, atTopOfField = first;
    for (int row = 0; row < rows || column != first; row++, x += step) {
        int line = wrappedLine(top + row), entry = entryFor(window, line);
        int move = row < rows ? (x >> 8) - column : clamp(first - column, -LONGEST_MOVE, LONGEST_MOVE);
        if (line == 0)
            atTopOfField = column;
        column += move;
        if (entry)
            missileStream[entry - 1] |= ballMotion(move);
        if (entry && row < rows)
            ballStream[entry] |= carriers[BALL].enable;
    }
    position(BALL, atTopOfField);
    return size;
}

// The walls of the arena have this colour too.
int tetherColour(void) {
    if (fuseLitBy)
        return modeFrames & 4 ? 0x2a : 0x46;
    return inArena() ? 0x68 + wallGlow / 4 * 2 : 0x0a;
}

void drawMissilesAndBall(Window window) {
    drawShot(window, 0);
    drawShot(window, 1);
    int colour = tetherColour(), size = 0, stride = 0;
    if (ballsJob == BALL_IS_SHOT) {
        drawShot(window, BALL);
        colour = modeFrames & 4 ? 0x1e : 0x48;
        size = 1;
    } else if (ballsJob == BALL_IS_STARS) {
        drawStars(window);
        colour = starColour();
        stride = STAR_STRIDE;
    } else if (tethered()) {
        size = drawTether(window);
    }
    *nextEvent++ = tvColour(colour);
    *nextEvent++ = mode == MODE_PLAYING && inArena() ? WALL_CELL : 0;
    *nextEvent++ = size << 4 | MIRRORED;
    *nextEvent++ = motion(stride);
    *nextEvent++ = ballsJob == BALL_IS_TETHER ? TETHER_LOOP : PLAIN_LOOP;
}
