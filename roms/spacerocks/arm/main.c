// The ARM's entry point, the controls, and a few helpers.
#include "field.h"
#include "game.h"
#include "screens.h"

Request request;
Buttons sticks[2], switches;
uint8_t hueShifts[16];

extern uint8_t variablesStart[], variablesEnd[];

static void setButtons(Buttons *buttons, unsigned held) {
    buttons->pressed = held & ~buttons->held;
    buttons->held = held;
}

static unsigned stickFrom(unsigned directionPins, unsigned firePin) {
    return (~directionPins & (STICK_UP | STICK_DOWN | STICK_LEFT | STICK_RIGHT)) | (firePin ? 0 : STICK_FIRE);
}

// The second joystick is in the right port, or in the second socket of a QuadTari in the left port.
static void readControls(void) {
    unsigned second = stickFrom(request.secondSwcha >> 4, request.secondInpt4);
    setButtons(&sticks[0], stickFrom(request.swcha >> 4, request.inpt4));
    setButtons(&sticks[1], stickFrom(request.swcha, request.inpt5) | second);
    setButtons(&switches, request.swchb ^ (SWITCH_RESET | SWITCH_SELECT | SWITCH_PAUSE));
}

static void choosePalPalette(void) {
    // For each NTSC hue, the PAL hue that looks most like it.
    static const uint8_t palHues[COUNT(hueShifts)] = {0, 2, 2, 4, 6, 8, 10, 12, 13, 11, 9, 7, 5, 3, 3, 4};
    for (int hue = 0; hue < COUNT(palHues); hue++)
        hueShifts[hue] = (palHues[hue] - hue) * 16;
}

static void powerOn(void) {
    bool pal = request.task == TASK_POWER_ON_PAL;
    fillWords(variablesStart, variablesEnd - variablesStart, 0);
    if (pal)
        choosePalPalette();
    resetTurns();
    startCartridge();
}

void runTask(void) {
    switch (request.task) {
    case TASK_POWER_ON:
    case TASK_POWER_ON_PAL:
        powerOn();
        break;
    case TASK_UPDATE:
        readControls();
        updateModes();
        break;
    case TASK_DRAW:
        drawScreen();
        break;
    }
}

FAST void fillWords(void *start, int size, uint32_t value) {
    uint32_t *word = start;
    int words = (size + 3) >> 2;
    for (; words >= 8; words -= 8) {
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++)
            *word++ = value;
    }
    for (; words > 0; words--)
        *word++ = value;
}

int quotient(int dividend, int divisor) {
    int result = 0;
    for (int bit = 11; bit >= 0; bit--) {
        if (dividend >= divisor << bit) {
            dividend -= divisor << bit;
            result += 1 << bit;
        }
    }
    return result;
}

// The compiler calls this to copy structures and strings.
void *memcpy(void *to, const void *from, unsigned size) {
    for (unsigned i = 0; i < size; i++)
        ((volatile uint8_t *)to)[i] = ((const uint8_t *)from)[i];
    return to;
}
