// The streams that field.asm draws the play area from.
#pragma once

#include "space.h"
#include "sprites.h"

typedef struct {
    uint8_t bits;
    int8_t left; // column of bit 7, from the object's own
} SpriteRow;

typedef struct {
    uint16_t firstRow; // in spriteRows
    int8_t top;        // line of the first row, from the object's own
    uint8_t height : 7, doubleSize : 1;
} Sprite;

_Static_assert(SPRITES <= 256, "an Object has a byte for its sprite");
extern const Sprite sprites[SPRITES];
extern const SpriteRow spriteRows[];

enum { SHOT_COLOUR = 0x0e }; // until the first reposition of the missile's player

// The entries of EventTable in field.asm.
enum { STROBES = 6 };
typedef enum {
    EVENT_OVERSCAN,
    EVENT_PANEL,
    EVENT_BILLBOARD,
    EVENT_FIELD,
    EVENT_REPOSITION, // STROBES of them for player 0, then as many for player 1
} Event;

// A window starts with dark lines: one to enter the loop, and four in which both
// players can get to its first line.
enum { WINDOW_MARGIN = 5, WINDOW_OVERHEAD = 1 + WINDOW_MARGIN };

// A window shows some of the field's lines. A picture may have two.
typedef struct {
    int top, height;
} Window;

// An object's rows in a window. One that wraps from bottom to top has two stretches.
typedef struct __attribute__((aligned(4))) {
    uint8_t slot;
    uint8_t firstRow, rows;
    uint8_t line; // of the first row, counting the margin
} Stretch;

enum { WINDOW_LINES = WINDOW_MARGIN + FIELD_HEIGHT };

// Repositions never share a line, so half the number of its first line names one.
typedef struct {
    Stretch stretches[WINDOW_LINES / 2];
    uint8_t startsOn[WINDOW_LINES / 2]; // the reposition's first line, or 0 for none
} Plan;

// turns.c
void resetTurns(void);
// Chooses the objects that the window shows in this frame.
void planWindow(Plan *plan, Window window);

// streams.c
void startPicture(void);
void addEvent(Event event);
// Adds WINDOW_OVERHEAD + window.height lines to the picture.
void addWindow(Window window);
