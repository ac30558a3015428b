// The streams that field.asm draws the play area from.
#pragma once

#include "picture.h"
#include "space.h"

// A sprite's data is a byte of bits for each row, and then for each row the column of its bit 7, from the object's own.
// A straight sprite has one column for all its rows.
typedef struct {
    uint16_t data; // where in spriteData
    int8_t top;    // line of the first row, from the object's own
    uint8_t height : 6;
    bool doubleSize : 1, straight : 1;
} Sprite;

enum { SHORTEST_SPRITE = 4, TALLEST_SPRITE = 27 }; // ../art holds the sprites to these

extern const Sprite sprites[];
extern const uint8_t spriteData[];

enum { SHOT_COLOUR = 0x0e }; // until the first reposition of the missile's player

// Where field.asm has its two loops in their page. Only the tether's feeds the ball's motion.
enum { PLAIN_LOOP = 0x39, TETHER_LOOP = 0x61 };

// A window starts with dark lines: one to enter the loop, and five in which both players can get to its first line.
enum { WINDOW_MARGIN = 5, WINDOW_OVERHEAD = 1 + WINDOW_MARGIN };

// A window shows some of the field's lines. A picture may have two.
typedef struct {
    int top, height;
} Window;

// An object's rows in a window. One that wraps from bottom to top has two stretches.
typedef struct {
    uint8_t slot;
    uint8_t firstRow, rows;
    uint8_t line; // of the first row, counting the margin
} WORD_ALIGNED Stretch;

enum { WINDOW_LINES = WINDOW_MARGIN + FIELD_HEIGHT };

// Repositions never share a line, so half the number of its first line names one.
typedef struct {
    Stretch stretches[WINDOW_LINES / 2];
    uint8_t startsOn[WINDOW_LINES / 2]; // the reposition's first line, or 0 for none
} Plan;

// Entry n of each stream belongs to the same scanline.
enum { STREAM_LINES = (WINDOW_LINES + 1 + 3) / 4 * 4 }; // with the flag that ends the last window
extern uint8_t missileStream[STREAM_LINES], ballStream[STREAM_LINES];
extern uint8_t streamLines; // that earlier windows of this picture have used

// The HMxx value that moves an object that many columns to the right.
INLINE uint8_t motion(int columns) { return -columns * 16; }

// turns.c
void resetTurns(void);
// Chooses the objects that the window shows in this frame.
void planWindow(Plan *plan, Window window);

// streams.c
void startPicture(void);
// Adds WINDOW_OVERHEAD + window.height lines to the picture.
void addWindow(Window window);

// missiles.c
void startMissilesAndBall(void);
// Adds what the field's event needs to the event stream, and draws the shots and the stars or the tether.
void drawMissilesAndBall(Window window);
int tetherColour(void);
