// The title's picture.
#include "scores.h"
#include "screens.h"

_Static_assert(3 * PANEL_OVERHEAD + 2 * WINDOW_OVERHEAD + BILLBOARD_OVERHEAD + SCORE_ROWS + TITLE_SKY_LINES +
                       TITLE_LOGO_ROWS + TITLE_BILLBOARD_ROWS + TITLE_ORBIT_LINES + TITLE_PLANET_ROWS ==
                   PICTURE_LINES,
               "the bands fill the picture");

static void addBestScore(void) {
    PanelRow *rows = addPanel(SCORE_ROWS);
    const Entry *best = &bestScores[options.game].places[0];
    if (scoreOf(best) == 0)
        return;
    if (modeFrames % 256 < 80) {
        char text[] = "BEST ...";
        __builtin_memcpy(text + 5, best->initials, INITIALS);
        writeCentred(rows + 2, &textFont, text, gold + 2);
    } else {
        char text[DECIMAL_BYTES];
        writeDecimal(text, scoreOf(best));
        writeCentred(rows, &scoreFont, text, gold);
    }
}

static void addLogo(void) {
    static const uint8_t chrome[] = {0x0e, 0x0e, 0x9e, 0x9e, 0x9c, 0x9a, 0x98,
                                     0x0e, 0x8c, 0x8a, 0x8a, 0x88, 0x78, 0x76};
    static const uint8_t molten[TITLE_BILLBOARD_ROWS] = {
        0x0e, 0x1e, 0x1e, 0x1e, 0x1c, 0x1e, 0x1c, 0x1c, 0x2c, 0x1c, 0x2c, 0x2a, 0x2c, 0x2a, 0x2a, 0x28, 0x2a,
        0x28, 0x38, 0x28, 0x38, 0x36, 0x38, 0x36, 0x46, 0x36, 0x46, 0x44, 0x46, 0x44, 0x54, 0x44, 0x54, 0x52,
    };
    PanelRow *rows = addPanel(TITLE_LOGO_ROWS);
    writeText(rows, &logoFont, 2, "SPACE", chrome);
    paintWings(rows + 3, WING_CELLS - 1, 0x82);
    addBillboard(rocksBillboard, molten);
}

// The menu stands on the night side of a planet, under its lit rim.
static void addPlanet(void) {
    static const uint8_t cells[] = {3, 6, 8, 9, 10, 11, 12, 13, 14, 15, 16, 16, 17, 17, 18, 18, 19, 19};
    static const uint8_t rim[] = {0x0e, 0xae, 0xac, 0xaa, 0x9a, 0x98, 0x98, 0x96, 0x96, 0x86, 0x84, 0x86,
                                  0x84, 0x84, 0x82, 0x84, 0x82, 0x82, 0x82, 0x80, 0x82, 0x80, 0x80, 0x82};
    PanelRow *rows = addPanel(TITLE_PLANET_ROWS);
    for (int i = 0; i < TITLE_PLANET_ROWS; i++)
        paintCells(&rows[i], i < COUNT(cells) ? HALF_CELLS - cells[i] : 0, HALF_CELLS, i < COUNT(rim) ? rim[i] : 0x80);

    static const char *const names[GAMES] = {"<CLASSIC>", "<DELUXE>", "<DUEL>"};
    writeCentred(rows + 18, &textFont, names[options.game], gold + 1);
    if (modeFrames % 64 < 44)
        writeCentred(rows + 30, &textFont, "PRESS FIRE", white);
    writeCentred(rows + 42, &labelFont, modeFrames & 128 ? UP_ARROW " SCORES" : DOWN_ARROW " OPTIONS", ice + 2);
}

void drawTitle(void) {
    addBestScore();
    addWindow((Window){0, TITLE_SKY_LINES});
    addLogo();
    addWindow((Window){TITLE_SKY_LINES, TITLE_ORBIT_LINES});
    addPlanet();
}
