// Chooses the picture, and lays out that of a game: the scores, the field and the status line.
#include "screens.h"

#include "scores.h"

enum { TEXT_ROWS = 7, STATUS_ROWS = 9, TWO_SCORES_ROWS = 15, LOW_STATUS_ROWS = 5, RIBBON_EDGE_ROWS = 6 };
// The ribbon is a panel of one row, a stripe, its text and another stripe, with the overhead of the window below.
enum { RIBBON_LINES = PANEL_OVERHEAD + 1 + 2 * (1 + RIBBON_EDGE_ROWS) + 1 + TEXT_ROWS + WINDOW_OVERHEAD };
enum { RIBBON_TOP = (FIELD_HEIGHT - RIBBON_LINES) / 2 };
enum { WALL_ROWS = ARENA_TOP - BILLBOARD_OVERHEAD };

_Static_assert(2 * PANEL_OVERHEAD + SCORE_ROWS + WINDOW_OVERHEAD + FIELD_HEIGHT + STATUS_ROWS == PICTURE_LINES &&
                   TWO_SCORES_ROWS + LOW_STATUS_ROWS == SCORE_ROWS + STATUS_ROWS,
               "the bands fill the picture");

const uint8_t *shadesOf(uint8_t *colours, int hue) {
    for (int i = 0; i < TEXT_ROWS; i++)
        colours[i] = hue + 14 - (i + 1) / 4 * 2;
    return colours;
}

// The gauges lie to either side of a panel's text and shrink towards it.
static int gaugeCells(int value, int full) { return quotient(value * WING_CELLS + full - 1, full); }

static void paintBar(PanelRow *rows, int cells, int colour) {
    for (int i = 0; i < 3; i++)
        paintCells(&rows[i], WING_END - cells, WING_END, colour - 2 * i);
}

// The length of a player's gauge of energy, which stays full if pulling back uses none.
static int energyCells(const Player *player) { return gaugeCells(player->energy, FULL_ENERGY); }

static bool energyIsLow(const Player *player) {
    return player->energy < (options.pullBack == PULL_HYPERSPACE ? FULL_ENERGY : FULL_ENERGY / 4);
}

enum { LOW_ENERGY_HUE = 0x40 };

static void addScorePanel(void) {
    PanelRow *rows = addPanel(SCORE_ROWS);
    char text[DECIMAL_BYTES];
    writeDecimal(text, players[0].score);
    writeCentred(rows, &scoreFont, text, gold);
    paintWings(rows + 2, energyCells(&players[0]), (energyIsLow(&players[0]) ? LOW_ENERGY_HUE : 0xa0) + 2);
}

static void addTwoScoresPanel(void) {
    PanelRow *rows = addPanel(TWO_SCORES_ROWS);
    for (const Player *player = players; player < players + SHIPS; player++) {
        uint8_t colours[TEXT_ROWS];
        char text[DECIMAL_BYTES];
        writeDecimal(text, player->score);
        writeText(rows, &textFont, 0, text, shadesOf(colours, player->hue));
        writeText(rows, &textFont, TEXT_WIDTH - 10, (char[]){SHIP_ICON[0], '0' + player->lives, 0}, 0);
        paintBar(rows + 2, energyCells(player), (energyIsLow(player) ? LOW_ENERGY_HUE : player->hue) + 8);
        rows += TEXT_ROWS + 1;
    }
}

// Words that take the place of the ships and the wave, or null.
static const char *notice(void) {
    if (paused())
        return "PAUSED";
    if (demonstrating)
        return modeFrames & 64 ? "PRESS FIRE" : "DEMO";
    if (mode == MODE_GAME_OVER)
        return 0;
    if (anyMustMove())
        return modeFrames & 16 ? "THRUST!" : "COMET!";
    if (wave.bonus)
        return "BONUS";
    return wave.perfect && wave.delay > SECONDS(1) ? "PERFECT!" : 0;
}

static void writeShipsAndWave(PanelRow *rows) {
    static const char icons[] = SHIP_ICON SHIP_ICON SHIP_ICON SHIP_ICON;
    int lives = players[0].lives;
    char many[] = {SHIP_ICON[0], ' ', '0' + lives, 0}, waveText[] = "W99";
    writeText(rows, &textFont, 0, lives < COUNT(icons) ? &icons[COUNT(icons) - 1 - lives] : many, ice);
    writeDecimal(waveText + 1, wave.number);
    writeFromRight(rows, &textFont, waveText, 0);
}

static void addStatusPanel(void) {
    bool low = twoPlayers();
    const Font *font = low ? &labelFont : &textFont;
    PanelRow *rows = low ? addPanel(LOW_STATUS_ROWS) : addPanel(STATUS_ROWS) + 2;
    const char *words = notice();
    if (words) {
        writeCentred(rows, font, words, gold);
    } else if (low || wave.delay > 0 || mode == MODE_GAME_OVER) {
        char text[] = "WAVE 99";
        writeDecimal(text + 5, wave.number);
        writeCentred(rows, font, text, ice);
    } else {
        writeShipsAndWave(rows);
    }
    int cells = inArena() ? gaugeCells(BONUS_FRAMES - wave.frames, BONUS_FRAMES)
                          : gaugeCells(wave.hitsLeft, wave.hitsAtFirst);
    paintBar(rows + (low ? 1 : 2), cells, inArena() ? 0x1c : 0x66);
}

// What the ribbon says in turn with "GAME OVER", or null.
static const char *verdict(void) {
    if (options.players == VERSUS && players[0].score == players[1].score)
        return "A DRAW";
    if (options.players == VERSUS)
        return players[0].score > players[1].score ? "BLUE WINS" : "GOLD WINS";
    if (newScores.places[0] == 1 || newScores.places[1] == 1)
        return "NEW BEST";
    return initialsWanted() ? "TOP FIVE" : 0;
}

static void addGameOverRibbon(void) {
    static const uint8_t above[RIBBON_EDGE_ROWS] = {0x38, 0x46, 0x44, 0x42, 0x40, 0x40};
    static const uint8_t below[RIBBON_EDGE_ROWS] = {0x40, 0x42, 0x44, 0x46, 0x38, BLACK};
    const char *words = modeFrames & 128 ? verdict() : 0;
    addPanel(1); // places the players while the background is black
    addStripe(above, RIBBON_EDGE_ROWS);
    writeCentred(addFurtherPanel(TEXT_ROWS), &textFont, words ? words : "GAME OVER", words ? gold : white);
    addStripe(below, RIBBON_EDGE_ROWS);
}

// The top wall's first row is dark, to stand clear of the score.
static void addWall(bool top) {
    static const BillboardBand wall[] = {{WALL_ROWS, 0xffffc, 0x3ffff}, {0}};
    int colour = tetherColour();
    addBillboard(wall, (uint8_t[WALL_ROWS]){top ? BLACK : colour, colour + 2, colour + 2, top ? colour : BLACK});
}

static void drawGame(void) {
    if (twoPlayers())
        addTwoScoresPanel();
    else
        addScorePanel();
    if (mode == MODE_GAME_OVER) {
        addWindow((Window){0, RIBBON_TOP});
        addGameOverRibbon();
        addWindow((Window){RIBBON_TOP + RIBBON_LINES, FIELD_HEIGHT - RIBBON_TOP - RIBBON_LINES});
    } else if (inArena()) {
        addWall(true);
        addWindow((Window){ARENA_TOP, ARENA_HEIGHT});
        addWall(false);
    } else {
        addWindow((Window){0, FIELD_HEIGHT});
    }
    addStatusPanel();
}

void drawScreen(void) {
    startPicture();
    startPanels();
    if (transferring())
        addEvent(EVENT_SAVEKEY);
    else if (mode == MODE_TITLE)
        drawTitle();
    else if (mode == MODE_OPTIONS)
        drawOptions();
    else if (mode == MODE_SCORES || mode == MODE_INITIALS)
        drawScores();
    else
        drawGame();
    addEvent(EVENT_OVERSCAN);
}
