// The pictures of the options and of the best scores. Both are a stack of cards, each with a label and a value.
#include "scores.h"
#include "screens.h"

enum { LABEL_ROWS = 5, VALUE_ROWS = 7, CARD_HUE = 0x80, CHOSEN_HUE = 0x40 };

static void addHeading(const char *text) {
    addSpaceTo(4);
    PanelRow *rows = addPanel(VALUE_ROWS + 1);
    writeCentred(rows, &textFont, text, gold + 2);
    paintWings(rows, WING_CELLS, 0x82);
}

static void addLabel(const char *text, const uint8_t *colours) {
    writeCentred(addFurtherPanel(LABEL_ROWS), &labelFont, text, colours);
}

// Returns the rows for the card's value.
static PanelRow *addCard(const char *label, int hue) {
    bool plain = hue == CARD_HUE;
    int edge = hue + (plain ? 2 : 8), fill = hue + (plain ? 0 : 2);
    addStripe((uint8_t[]){BLACK, BLACK, edge, fill + 2 * !plain, fill}, 5);
    uint8_t colours[VALUE_ROWS];
    addLabel(label, plain ? ice + 2 : shadesOf(colours, hue));
    PanelRow *rows = addFurtherPanel(1 + VALUE_ROWS) + 1;
    addStripe((uint8_t[]){fill, fill + 2 * !plain, edge, BLACK}, 4);
    return rows;
}

// An arrowhead to either side of a value.
static void paintArrows(PanelRow *rows) {
    int end = WING_END - 1 - (modeFrames & 16 ? 1 : 0);
    for (int i = 0; i < VALUE_ROWS; i++)
        paintCells(&rows[i], end - min(VALUE_ROWS / 2 + 1 - abs(i - VALUE_ROWS / 2), 3), end, gold[i + 1]);
}

static void addFooter(const char *first, const char *second) {
    addSpaceTo(pictureLines + 6);
    addLabel(first, white);
    addSpaceTo(pictureLines + 3);
    addLabel(second, ice + 2);
    addSpaceTo(PICTURE_LINES);
}

void drawOptions(void) {
    addHeading("OPTIONS");
    for (int option = 0; option < OPTIONS; option++) {
        bool chosen = option == chosenOption;
        char number[DECIMAL_BYTES];
        PanelRow *rows = addCard(optionName(option), chosen ? CHOSEN_HUE : CARD_HUE);
        writeCentred(rows, &textFont, optionValue(option, number), chosen ? gold : white);
        if (chosen)
            paintArrows(rows);
    }
    addFooter("FIRE TO PLAY", UP_ARROW " TITLE");
}

// The player whose last game won that place, or null.
static const Player *winnerOf(int place) {
    for (int i = 0; i < SHIPS; i++)
        if (newScores.places[i] == place + 1)
            return &players[i];
    return 0;
}

static void addEntry(int place) {
    static const char ordinals[PLACES][4] = {"1ST", "2ND", "3RD", "4TH", "5TH"};
    enum { LETTER_COLUMNS = 6 };
    const Entry *entry = &bestScores[options.game].places[place];
    const Player *winner = winnerOf(place);
    PanelRow *rows = addCard(ordinals[place], !winner ? CARD_HUE : twoPlayers() ? winner->hue : CHOSEN_HUE);
    if (scoreOf(entry) == 0) {
        writeCentred(rows, &textFont, "- - -", ice);
        return;
    }
    bool entering = mode == MODE_INITIALS && winner == &players[newScores.player];
    if (entering)
        paintArrows(rows);
    for (int letter = 0; letter < INITIALS; letter++) {
        bool blinks = entering && letter == newScores.letter && newScores.repeatDelay == 0 && modeFrames % 32 >= 20;
        writeText(rows, &textFont, LETTER_COLUMNS * letter, (char[]){blinks ? ' ' : entry->initials[letter], 0}, white);
    }
    char text[DECIMAL_BYTES];
    writeDecimal(text, scoreOf(entry));
    writeFromRight(rows, &textFont, text, winner || place == 0 ? gold : white);
}

void drawScores(void) {
    bool entering = mode == MODE_INITIALS;
    addHeading(entering ? "WELL DONE" : "TOP FIVE");
    addSpaceTo(pictureLines + 10);
    PanelRow *rows = addFurtherPanel(VALUE_ROWS);
    writeCentred(rows, &textFont, optionValue(0, 0), white);
    if (!entering)
        paintArrows(rows);
    addSpaceTo(pictureLines + 6);
    for (int place = 0; place < PLACES; place++)
        addEntry(place);
    if (entering)
        addFooter(UP_ARROW DOWN_ARROW " LETTER", "FIRE FOR NEXT");
    else
        addFooter("FIRE TO PLAY", DOWN_ARROW " TITLE");
}
