// The bands that panels.asm draws: text over a mirrored playfield, stripes of background, and the billboard.
#pragma once

#include "picture.h"

enum { PANEL_OVERHEAD = 2, BILLBOARD_OVERHEAD = 1 }; // lines above the rows
enum { TEXT_WIDTH = 48, HALF_CELLS = 20 };
enum { BLACK = 1 }; // since colour 0 ends a band

// In the order in which the kernel reads it.
typedef struct {
    uint8_t textColour, firstText;
    uint8_t cellColour, pf0, pf1, pf2;
    uint8_t laterText[5];
} PanelRow;

typedef struct {
    uint8_t height;
    char firstCharacter;
    const uint8_t *numbers; // of each character's glyph
    const uint8_t *glyphs;  // for each its width, then its rows
} Font;

extern const Font labelFont, textFont, scoreFont, logoFont;

// Characters that are pictures.
#define SHIP_ICON "^"  // in textFont
#define UP_ARROW "^"   // in labelFont
#define DOWN_ARROW "_" // in labelFont

void startPanels(void);
// Adds a blank panel to the picture and returns its rows.
PanelRow *addPanel(int rows);
// As addPanel, but it follows another panel with no window between, has one line above its rows, and leaves no black
// notch in a coloured background.
PanelRow *addFurtherPanel(int rows);
// Adds a line, and then a line in each of the colours. The last stays as the background.
void addStripe(const uint8_t *colours, int count);
// Adds black lines, two at least, until the picture has that many.
void addSpaceTo(int lines);

// Lights playfield cells from to before end, counted from the edges of the screen.
void paintCells(PanelRow *row, int from, int end, int colour);
// Three stripes to either side of a panel's text, swept back like wings, from no cells long to WING_CELLS.
enum { WING_CELLS = 11, WING_END = 13 };
void paintWings(PanelRow *rows, int cells, int hue);

// Colours for the rows of text.
extern const uint8_t gold[], ice[], white[];

int textWidth(const Font *font, const char *text);
// Writes text from column left of a panel, to the right of what is there. colours has one for each row of the font, or
// is null to keep theirs.
void writeText(PanelRow *top, const Font *font, int left, const char *text, const uint8_t *colours);
void writeCentred(PanelRow *top, const Font *font, const char *text, const uint8_t *colours);
void writeFromRight(PanelRow *top, const Font *font, const char *text, const uint8_t *colours);
// Puts number in decimal at text, which needs up to DECIMAL_BYTES.
enum { DECIMAL_BYTES = 7 };
void writeDecimal(char *text, uint32_t number);

// Equal rows of a billboard. In each half, bit 0 is the leftmost cell.
typedef struct {
    uint32_t rows : 8, left : 24, right;
} BillboardBand;

extern const BillboardBand rocksBillboard[];

// Adds the bands up to one of no rows to the picture. colours has one for each row.
void addBillboard(const BillboardBand *bands, const uint8_t *colours);
