// The ARM's entry point, and the controls.
#include "field.h"
#include "game.h"
#include "screens.h"
#include "sound.h"

SHARED Request request;
uint16_t controlsHeld, controlsPressed;

extern uint8_t variablesStart[], variablesEnd[];

static void readControls(void) {
    unsigned now = (~request.swcha & (STICK_UP | STICK_DOWN | STICK_LEFT | STICK_RIGHT)) |
                   (~request.swchb & (BUTTON_RESET | BUTTON_SELECT | SWITCH_PAUSE)) |
                   (request.inpt4 & 0x80 ? 0 : BUTTON_FIRE) | (request.swchb & 0x40 ? SWITCH_HARD : 0);
    controlsPressed = now & ~controlsHeld;
    controlsHeld = now;
}

static void powerOn(void) {
    clearWords(variablesStart, variablesEnd - variablesStart);
    resetTurns();
    showTitle();
    playSound(SOUND_TITLE);
}

SHARED void runTask(void) {
    switch (request.task) {
    case TASK_POWER_ON:
        powerOn();
        break;
    case TASK_UPDATE:
        readControls();
        updateGame();
        break;
    case TASK_DRAW:
        drawScreen();
        break;
    }
}

FAST void clearWords(void *start, int size) {
    uint32_t *word = start;
#pragma GCC unroll 4
    for (int words = (size + 3) >> 2; words > 0; words--)
        *word++ = 0;
}

// The compiler calls this to copy structures and strings.
SHARED void *memcpy(void *to, const void *from, unsigned size) {
    for (unsigned i = 0; i < size; i++)
        ((volatile uint8_t *)to)[i] = ((const uint8_t *)from)[i];
    return to;
}
