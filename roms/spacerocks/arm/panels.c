#include "panels.h"

#include "field.h"
#include "screens.h"

SHARED __attribute__((aligned(4))) uint8_t panelStream[(MOST_PANEL_BYTES + 3) / 4 * 4];
static uint8_t *nextByte;

void startPanels(void) {
    if (nextByte)
        clearWords(panelStream, nextByte - panelStream);
    nextByte = panelStream;
}

PanelRow *addPanel(int count) {
    PanelRow *rows = (PanelRow *)nextByte;
    for (PanelRow *row = rows; row < rows + count; row++)
        row->textColour = 1; // black, since 0 would end the panel
    nextByte += count * sizeof(PanelRow);
    *nextByte++ = 0;
    addEvent(EVENT_PANEL);
    return rows;
}

// Stores PF0, PF1 and PF2 for 20 cells, the leftmost of which is bit 0.
INLINE void storePlayfield(uint8_t *pf, uint32_t cells) {
    static const uint8_t mirrored[16] = {0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15};
    pf[0] = cells << 4;
    pf[1] = mirrored[cells >> 4 & 15] << 4 | mirrored[cells >> 8 & 15];
    pf[2] = cells >> 12;
}

FAST void paintCells(PanelRow *row, int from, int end, int colour) {
    row->cellColour = colour;
    storePlayfield(&row->pf0, from < end ? (1 << end) - (1 << from) : 0);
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
    for (int i = 0; i < font->height; i++)
        top[i].textColour = colours[i];
    for (; *text; text++) {
        const uint8_t *glyph = glyphOf(font, *text);
        uint8_t *first = textByte(top, left), *second = textByte(top, left + 8);
        int shift = 8 - left % 8u;
        left += *glyph++ + 1;
        for (int i = font->height; i > 0; i--, first += sizeof *top, second += sizeof *top) {
            unsigned bits = *glyph++ << shift;
            *first |= bits >> 8;
            *second |= bits;
        }
    }
}

void writeCentred(PanelRow *top, const Font *font, const char *text, const uint8_t *colours) {
    writeText(top, font, (TEXT_WIDTH - textWidth(font, text)) / 2, text, colours);
}

FAST char *decimal(char *text, uint32_t number) {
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
    return text;
}

FAST void addBillboard(const BillboardBand *band, const uint8_t *colours) {
    uint8_t *next = nextByte;
    for (; band->rows > 0; band++) {
        uint8_t pf[6];
        storePlayfield(&pf[0], band->left);
        storePlayfield(&pf[3], band->right);
        for (int i = band->rows; i > 0; i--) {
            *next++ = *colours++;
#pragma GCC unroll 6
            for (int j = 0; j < COUNT(pf); j++)
                *next++ = pf[j];
        }
    }
    nextByte = next;
    *nextByte++ = 0;
    addEvent(EVENT_BILLBOARD);
}
