// The stars are drawn with the ball, so they fade out before a saucer needs it for its shots.
#include "game.h"

enum { FULL_LIGHT = 31 };

static uint8_t light;

void updateStars(void) { light = saucerAbout() ? max(light - 1, 0) : min(light + 1, FULL_LIGHT); }

int starColour(void) {
    static const uint8_t colours[(FULL_LIGHT + 1) / 8] = {0x00, 0x90, 0x94, 0x96};
    return colours[light / 8];
}
