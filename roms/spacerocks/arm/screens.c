#include "screens.h"

#include "game.h"

enum { STATUS_ROWS = 9, RIBBON_ROWS = 21 };
enum { RIBBON_LINES = PANEL_OVERHEAD + RIBBON_ROWS + WINDOW_OVERHEAD, RIBBON_TOP = (FIELD_HEIGHT - RIBBON_LINES) / 2 };

_Static_assert(2 * PANEL_OVERHEAD + SCORE_ROWS + WINDOW_OVERHEAD + FIELD_HEIGHT + STATUS_ROWS == PICTURE_LINES, "play");
_Static_assert(3 * PANEL_OVERHEAD + 2 * WINDOW_OVERHEAD + BILLBOARD_OVERHEAD + SCORE_ROWS + TITLE_SKY_LINES +
                       TITLE_LOGO_ROWS + TITLE_BILLBOARD_ROWS + TITLE_ORBIT_LINES + TITLE_PLANET_ROWS ==
                   PICTURE_LINES,
               "title");

static const uint8_t gold[] = {0x1e, 0x1e, 0x1e, 0x1c, 0x1c, 0x2c, 0x2a, 0x2a, 0x28, 0x38, 0x36};
static const uint8_t ice[] = {0x0e, 0x0e, 0x9e, 0x9e, 0x9c, 0x9c, 0x9a, 0x9a, 0x88, 0x88, 0x86};
static const uint8_t white[] = {0x0e, 0x0e, 0x0e, 0x0e, 0x0c, 0x0c, 0x0c};

// The gauges lie to either side of a panel's text and shrink towards it.
enum { GAUGE_CELLS = 11, GAUGE_END = 13 };

FAST static int gaugeCells(int value, int full) {
    int cells = 0;
    while (cells < GAUGE_CELLS && cells * full < value * GAUGE_CELLS)
        cells++;
    return cells;
}

// Three stripes, swept back like wings.
static void paintWings(PanelRow *rows, int cells, int hue) {
    for (int stripe = 0; stripe < 3; stripe++) {
        int from = GAUGE_END - cells + stripe * cells / 4;
        paintCells(&rows[3 * stripe], from, GAUGE_END, hue + 8 - 2 * stripe);
        paintCells(&rows[3 * stripe + 1], from, GAUGE_END, hue + 4 - 2 * stripe);
    }
}

static void addScorePanel(void) {
    PanelRow *rows = addPanel(SCORE_ROWS);
    char text[7];
    if (mode == MODE_TITLE && bestScores[deluxe] == 0)
        return;
    if (mode == MODE_TITLE && modeFrames % 256 < 64)
        writeCentred(rows + 2, &textFont, "BEST", gold + 2);
    else
        writeCentred(rows, &scoreFont, decimal(text, mode == MODE_TITLE ? bestScores[deluxe] : score), gold);

    if (mode == MODE_PLAYING && deluxe)
        paintWings(rows + 2, gaugeCells(shieldEnergy, FULL_SHIELD), shieldEnergy > FULL_SHIELD / 4 ? 0xa2 : 0x42);
    else if (mode != MODE_TITLE)
        paintWings(rows + 2, GAUGE_CELLS, 0x80);
}

static void addStatusPanel(void) {
    static const char icons[] = SHIP_ICON SHIP_ICON SHIP_ICON SHIP_ICON;
    PanelRow *rows = addPanel(STATUS_ROWS);
    PanelRow *textRows = rows + 2;
    char waveText[] = "WAVE 99";
    decimal(waveText + 5, wave);

    if (paused()) {
        writeCentred(textRows, &textFont, "PAUSED", white);
    } else if (waveDelay > 0 || mode == MODE_GAME_OVER) {
        writeCentred(textRows, &textFont, waveText, ice + 2);
    } else {
        char many[] = SHIP_ICON "x9";
        many[2] = '0' + lives;
        writeText(textRows, &textFont, 0, lives < COUNT(icons) ? &icons[COUNT(icons) - 1 - lives] : many, ice + 2);
        waveText[4] = 'W';
        writeText(textRows, &textFont, TEXT_WIDTH - textWidth(&textFont, waveText + 4), waveText + 4, ice + 2);
    }

    static const uint8_t bar[] = {0x66, 0x64, 0x62};
    int cells = gaugeCells(rockHitsLeft, rockHitsInWave);
    for (int i = 0; i < COUNT(bar); i++)
        paintCells(&textRows[2 + i], GAUGE_END - cells, GAUGE_END, bar[i]);
}

static void addGameOverRibbon(void) {
    static const uint8_t edge[] = {0x38, 0x46, 0x44, 0x42};
    PanelRow *rows = addPanel(RIBBON_ROWS);
    for (int i = 0; i < RIBBON_ROWS; i++) {
        int depth = min(i, RIBBON_ROWS - 1 - i);
        paintCells(&rows[i], 0, HALF_CELLS, depth < COUNT(edge) ? edge[depth] : 0x40);
    }
    PanelRow *middle = rows + (RIBBON_ROWS - textFont.height) / 2;
    if (score > 0 && score == bestScores[deluxe] && modeFrames & 128)
        writeCentred(middle, &textFont, "NEW BEST", gold + 1);
    else
        writeCentred(middle, &textFont, "GAME OVER", white);
}

static void addLogo(void) {
    static const uint8_t chrome[] = {0x0e, 0x0e, 0x9e, 0x9e, 0x9c, 0x9a, 0x98, 0x0e, 0x8c, 0x8a, 0x8a, 0x88, 0x78, 0x76};
    static const uint8_t molten[TITLE_BILLBOARD_ROWS] = {
        0x0e, 0x1e, 0x1e, 0x1e, 0x1c, 0x1e, 0x1c, 0x1c, 0x2c, 0x1c, 0x2c, 0x2a, 0x2c, 0x2a, 0x2a, 0x28, 0x2a,
        0x28, 0x38, 0x28, 0x38, 0x36, 0x38, 0x36, 0x46, 0x36, 0x46, 0x44, 0x46, 0x44, 0x54, 0x44, 0x54, 0x52,
    };
    PanelRow *rows = addPanel(TITLE_LOGO_ROWS);
    for (int i = 0; i < 5; i++)
        writeText(rows, &logoFont, 10 * i, (char[]){"SPACE"[i], 0}, chrome);
    paintWings(rows + 3, GAUGE_CELLS - 1, 0x82);
    addBillboard(rocksBillboard, molten);
}

// The menu stands on the night side of a planet, under its lit rim.
static void addPlanet(void) {
    static const uint8_t cells[] = {3, 6, 8, 9, 10, 11, 12, 13, 14, 15, 16, 16, 17, 17, 18, 18, 19, 19};
    static const uint8_t rim[] = {0x0e, 0xae, 0xac, 0xaa, 0x9a, 0x98, 0x98, 0x96, 0x96, 0x86, 0x84, 0x86, 0x84,
                                  0x84, 0x82, 0x84, 0x82, 0x82, 0x82, 0x80, 0x82, 0x80, 0x80, 0x82};
    PanelRow *rows = addPanel(TITLE_PLANET_ROWS);
    for (int i = 0; i < TITLE_PLANET_ROWS; i++)
        paintCells(&rows[i], i < COUNT(cells) ? HALF_CELLS - cells[i] : 0, HALF_CELLS, i < COUNT(rim) ? rim[i] : 0x80);
    writeCentred(rows + 21, &textFont, deluxe ? "<DELUXE>" : "<CLASSIC>", gold + 1);
    if (modeFrames % 64 < 44)
        writeCentred(rows + 35, &textFont, "PRESS FIRE", white);
}

void drawScreen(void) {
    startPicture();
    startPanels();
    addScorePanel();
    switch (mode) {
    case MODE_TITLE:
        addWindow((Window){0, TITLE_SKY_LINES});
        addLogo();
        addWindow((Window){TITLE_SKY_LINES, TITLE_ORBIT_LINES});
        addPlanet();
        break;
    case MODE_GAME_OVER:
        addWindow((Window){0, RIBBON_TOP});
        addGameOverRibbon();
        addWindow((Window){RIBBON_TOP + RIBBON_LINES, FIELD_HEIGHT - RIBBON_TOP - RIBBON_LINES});
        addStatusPanel();
        break;
    default:
        addWindow((Window){0, FIELD_HEIGHT});
        addStatusPanel();
    }
    addEvent(EVENT_OVERSCAN);
}
