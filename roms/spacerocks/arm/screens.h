// Lays out each mode's picture from panels and windows.
#pragma once

#include "field.h"
#include "panels.h"

enum { PICTURE_LINES = 202 };

// The title's bands, from the top. The sky and the orbit are windows.
enum {
    SCORE_ROWS = 11,
    TITLE_SKY_LINES = 34,
    TITLE_LOGO_ROWS = 16,
    TITLE_BILLBOARD_ROWS = 34,
    TITLE_ORBIT_LINES = 38,
    TITLE_PLANET_ROWS = 50,
};

// The title needs the most.
enum { MOST_PANEL_BYTES = (SCORE_ROWS + TITLE_LOGO_ROWS + TITLE_PLANET_ROWS) * sizeof(PanelRow) + TITLE_BILLBOARD_ROWS * 7 + 4 };

void drawScreen(void);
