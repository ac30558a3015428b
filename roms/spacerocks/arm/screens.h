// Lays out each mode's picture from bands.
#pragma once

#include "field.h"
#include "panels.h"

// The title's bands, from the top. The sky and the orbit are windows.
enum {
    SCORE_ROWS = 11,
    TITLE_SKY_LINES = 34,
    TITLE_LOGO_ROWS = 16,
    TITLE_BILLBOARD_ROWS = 34,
    TITLE_ORBIT_LINES = 38,
    TITLE_PLANET_ROWS = 50,
};

enum { MOST_PANEL_BYTES = 1184 }; // the options screen needs the most

// screens.c
void drawScreen(void);
// Fills colours with the shades of a hue for a line of text, and returns it.
const uint8_t *shadesOf(uint8_t *colours, int hue);

// title.c
void drawTitle(void);

// menus.c
void drawOptions(void);
void drawScores(void);
