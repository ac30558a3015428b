// The options and their names.
#include "game.h"
#include "panels.h"

enum { MOST_WAVES_SKIPPED = 11 };

Options options;
uint8_t chosenOption;

// An option's name is followed by those of its values, each ended by a zero byte.
static const struct {
    uint8_t values;
    const char *names;
} choices[OPTIONS] = {
    {GAMES, "GAME\0CLASSIC\0DELUXE\0DUEL"},
    {3, "PLAYERS\0ONE\0TOGETHER\0VERSUS"},
    {MOST_WAVES_SKIPPED + 1, "FIRST WAVE"},
    {3, "FRICTION\0NONE\0LIGHT\0HEAVY"},
    {4, "PULL BACK\0HYPERSPACE\0SHIELD\0FLIP\0NOTHING"},
    {4, "EXTRA SHIP\0" "5000\0" "10000\0" "20000\0NEVER"},
};

static uint8_t *const values = (uint8_t *)&options;

void resetOptions(void) {
    options.friction = LIGHT_FRICTION;
    options.extraShips = EVERY_10000;
}

static PullBack usualPullBack(void) { return options.game == CLASSIC ? PULL_HYPERSPACE : PULL_SHIELD; }

void changeOption(int option, int step) {
    PullBack usual = usualPullBack();
    int count = choices[option].values, value = values[option] + step;
    values[option] = value < 0 ? count - 1 : value == count ? 0 : value;
    // Another game brings its own use for pulling back, unless the player has chosen one.
    if (&values[option] == &options.game && options.pullBack == usual)
        options.pullBack = usualPullBack();
    playSound(SOUND_SELECT);
}

const char *optionName(int option) { return choices[option].names; }

const char *optionValue(int option, char *buffer) {
    if (&values[option] == &options.wavesSkipped) {
        writeDecimal(buffer, options.wavesSkipped + 1);
        return buffer;
    }
    const char *name = choices[option].names;
    for (int skipped = 0; skipped <= values[option]; name++)
        skipped += *name == 0;
    return name;
}
