// The bands that panels.asm draws: text over a mirrored playfield, and the billboard.
#pragma once

#include "cartridge.h"

enum { PANEL_OVERHEAD = 2, BILLBOARD_OVERHEAD = 1 }; // dark lines above the rows
enum { TEXT_WIDTH = 48, HALF_CELLS = 20 };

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

extern const Font textFont, scoreFont, logoFont;

// Characters of textFont that are pictures.
#define SHIP_ICON "^"

void startPanels(void);
// Adds a blank panel to the picture and returns its rows.
PanelRow *addPanel(int rows);

// Lights playfield cells from to before end, counted from the edges of the screen.
void paintCells(PanelRow *row, int from, int end, int colour);

int textWidth(const Font *font, const char *text);
// Writes text from column left of a panel. colours has one for each row of the font.
void writeText(PanelRow *top, const Font *font, int left, const char *text, const uint8_t *colours);
void writeCentred(PanelRow *top, const Font *font, const char *text, const uint8_t *colours);
// Puts number in decimal at text, and returns text. It needs up to 7 bytes.
char *decimal(char *text, uint32_t number);

// Equal rows of a billboard. In each half, bit 0 is the leftmost cell.
typedef struct {
    uint32_t rows, left, right;
} BillboardBand;

extern const BillboardBand rocksBillboard[];

// Adds the bands up to one of no rows to the picture. colours has one for each row.
void addBillboard(const BillboardBand *bands, const uint8_t *colours);
