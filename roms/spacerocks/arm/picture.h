// A picture is a list of bands, from the top down. The 6507 has a kernel for each kind of band.
#pragma once

#include "cartridge.h"

enum { PICTURE_LINES = 202 };

// The entries of EventTable in field.asm.
enum { STROBES = 6 };
typedef enum {
    EVENT_OVERSCAN,
    EVENT_SAVEKEY,
    EVENT_PANEL,
    EVENT_FURTHER_PANEL,
    EVENT_STRIPE,
    EVENT_BILLBOARD,
    EVENT_FIELD,
    EVENT_REPOSITION, // STROBES of them for player 0, then as many for player 1
} Event;

extern uint8_t *nextEvent;   // in the event stream
extern uint8_t pictureLines; // that the bands so far take
extern bool oddFrame;

INLINE void addEvent(Event event) {
    enum { JUMP_BYTES = 3 };
    *nextEvent++ = event * JUMP_BYTES;
}
