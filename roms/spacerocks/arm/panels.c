#include "panels.h"

#include "screens.h"

WORD_ALIGNED uint8_t panelStream[(MOST_PANEL_BYTES + 3) / 4 * 4];
static uint8_t *nextByte;

const uint8_t gold[] = {0x1e, 0x1e, 0x1e, 0x1c, 0x1c, 0x2c, 0x2a, 0x2a, 0x28, 0x38, 0x36};
const uint8_t ice[] = {0x0e, 0x9e, 0x9e, 0x9c, 0x9c, 0x9a, 0x9a};
const uint8_t white[] = {0x0e, 0x0e, 0x0e, 0x0e, 0x0c, 0x0c, 0x0c};

void startPanels(void) {
    if (nextByte)
        fillWords(panelStream, nextByte - panelStream, 0);
    nextByte = panelStream;
}

// Ends the band's rows with the zero that is there already.
static void endBand(Event event, int lines) {
    nextByte++;
    addEvent(event);
    pictureLines += lines;
}

static PanelRow *addRows(Event event, int overhead, int count) {
    PanelRow *rows = (PanelRow *)nextByte;
    for (int i = 0; i < count; i++)
        rows[i].textColour = BLACK;
    nextByte += count * sizeof(PanelRow);
    endBand(event, overhead + count);
    return rows;
}

PanelRow *addPanel(int rows) { return addRows(EVENT_PANEL, PANEL_OVERHEAD, rows); }

PanelRow *addFurtherPanel(int rows) { return addRows(EVENT_FURTHER_PANEL, 1, rows); }

void addStripe(const uint8_t *colours, int count) {
    for (int i = 0; i < count; i++)
        *nextByte++ = colours ? tvColour(colours[i]) : BLACK;
    endBand(EVENT_STRIPE, 1 + count);
}

void addSpaceTo(int lines) { addStripe(0, lines - pictureLines - 1); }

// Stores PF0, PF1 and PF2 for 20 cells, the leftmost of which is bit 0.
INLINE void storePlayfield(uint8_t *pf, uint32_t cells) {
    static const uint8_t mirrored[16] = {0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15};
    pf[0] = cells << 4;
    pf[1] = mirrored[cells >> 4 & 15] << 4 | mirrored[cells >> 8 & 15];
    pf[2] = cells >> 12;
}

FAST void paintCells(PanelRow *row, int from, int end, int colour) {
    row->cellColour = tvColour(colour);
    storePlayfield(&row->pf0, from < end ? (1 << end) - (1 << from) : 0);
}

void paintWings(PanelRow *rows, int cells, int hue) {
    for (int stripe = 0; stripe < 3; stripe++) {
        int from = WING_END - cells + (stripe * cells >> 2);
        paintCells(&rows[3 * stripe], from, WING_END, hue + 8 - 2 * stripe);
        paintCells(&rows[3 * stripe + 1], from, WING_END, hue + 4 - 2 * stripe);
    }
}

INLINE const uint8_t *glyphOf(const Font *font, char character) {
    return &font->glyphs[font->numbers[character - font->firstCharacter] * (1 + font->height)];
}

int textWidth(const Font *font, const char *text) {
    int width = -1;
    for (; *text; text++)
        width += *glyphOf(font, *text) + 1;
    return width;
}

INLINE uint8_t *textByte(PanelRow *row, unsigned column) {
    return column < 8 ? &row->firstText : &row->laterText[min(column, TEXT_WIDTH - 1) / 8 - 1];
}

FAST void writeText(PanelRow *top, const Font *font, int left, const char *text, const uint8_t *colours) {
    for (int i = 0; colours && i < font->height; i++)
        top[i].textColour = tvColour(colours[i]);
    for (; *text; text++) {
        const uint8_t *glyph = glyphOf(font, *text);
        uint8_t *first = textByte(top, left), *second = textByte(top, left + 8);
        int shift = left % 8u, width = *glyph++;
        const uint8_t *end = glyph + font->height;
        left += width + 1;
        if (shift + width <= 8) {
            for (; glyph != end; first += sizeof *top)
                *first |= *glyph++ >> shift;
        } else {
            for (; glyph != end; first += sizeof *top, second += sizeof *top) {
                unsigned bits = *glyph++ << 8 >> shift;
                *first |= bits >> 8;
                *second = bits;
            }
        }
    }
}

void writeCentred(PanelRow *top, const Font *font, const char *text, const uint8_t *colours) {
    writeText(top, font, (TEXT_WIDTH - textWidth(font, text)) / 2, text, colours);
}

void writeFromRight(PanelRow *top, const Font *font, const char *text, const uint8_t *colours) {
    writeText(top, font, TEXT_WIDTH - textWidth(font, text), text, colours);
}

void writeDecimal(char *text, uint32_t number) {
    static const uint32_t powers[] = {100000, 10000, 1000, 100, 10, 1};
    char *next = text;
    for (int i = 0; i < COUNT(powers); i++) {
        char digit = '0';
        for (; number >= powers[i]; number -= powers[i])
            digit++;
        if (digit != '0' || next > text || powers[i] == 1)
            *next++ = digit;
    }
    *next = 0;
}

FAST void addBillboard(const BillboardBand *band, const uint8_t *colours) {
    uint8_t *next = nextByte;
    int lines = BILLBOARD_OVERHEAD;
    for (; band->rows > 0; band++) {
        uint8_t pf[6];
        lines += band->rows;
        storePlayfield(&pf[0], band->left);
        storePlayfield(&pf[3], band->right);
        for (int i = band->rows; i > 0; i--) {
            *next++ = tvColour(*colours++);
#pragma GCC unroll 6
            for (int j = 0; j < COUNT(pf); j++)
                *next++ = pf[j];
        }
    }
    nextByte = next;
    endBand(EVENT_BILLBOARD, lines);
}
