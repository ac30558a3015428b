// The tables of best scores, and the entering of initials.
#include "scores.h"

enum { FIRST_REPEAT_FRAMES = 18, REPEAT_FRAMES = 5 };

Table bestScores[GAMES];
NewScores newScores;

static char lastInitials[SHIPS][INITIALS]; // offered again to the same player

int insertEntry(Table *table, const Entry *entry) {
    int place = 0;
    while (place < PLACES && scoreOf(&table->places[place]) >= scoreOf(entry))
        place++;
    if (place == PLACES)
        return 0;
    for (int i = PLACES - 1; i > place; i--)
        table->places[i] = table->places[i - 1];
    table->places[place] = *entry;
    return place + 1;
}

void forgetNewScores(void) { newScores.places[0] = newScores.places[1] = 0; }

static void skipPlayersWithNoPlace(void) {
    while (newScores.player < SHIPS && newScores.places[newScores.player] == 0)
        newScores.player++;
}

void enterScores(void) {
    // The higher score goes in first, so that the other cannot move it down.
    int better = players[1].score > players[0].score;
    for (int i = 0; i < SHIPS; i++) {
        int player = i ^ better;
        uint32_t score = players[player].score;
        Entry entry = {.score = {score, score >> 8, score >> 16}};
        for (int letter = 0; letter < INITIALS; letter++)
            entry.initials[letter] = lastInitials[player][letter] ? lastInitials[player][letter] : 'A';
        newScores.places[player] = insertEntry(&bestScores[options.game], &entry);
    }
    newScores.player = newScores.letter = 0;
    skipPlayersWithNoPlace();
    newScores.unsaved = newScores.player < SHIPS;
}

bool initialsWanted(void) { return newScores.unsaved && newScores.player < SHIPS; }

// The letters go round from A to Z and then a dash.
static char stepped(char letter, int step) {
    if (letter == '-')
        return step > 0 ? 'A' : 'Z';
    letter += step;
    return letter < 'A' || letter > 'Z' ? '-' : letter;
}

void updateInitials(void) {
    enum { UP_OR_DOWN = STICK_UP | STICK_DOWN };
    int player = newScores.player;
    Buttons stick = sticks[player];
    char *initials = bestScores[options.game].places[newScores.places[player] - 1].initials;

    countDown(&newScores.repeatDelay);
    if (stick.pressed & UP_OR_DOWN || (stick.held & UP_OR_DOWN && newScores.repeatDelay == 0)) {
        initials[newScores.letter] = stepped(initials[newScores.letter], stick.held & STICK_UP ? 1 : -1);
        newScores.repeatDelay = stick.pressed & UP_OR_DOWN ? FIRST_REPEAT_FRAMES : REPEAT_FRAMES;
        playSound(SOUND_TICK);
    } else if (stick.pressed & STICK_LEFT && newScores.letter > 0) {
        newScores.letter--;
        playSound(SOUND_TICK);
    } else if (stick.pressed & STICK_FIRE || (stick.pressed & STICK_RIGHT && newScores.letter < INITIALS - 1)) {
        newScores.letter++;
        playSound(SOUND_SELECT);
    }

    if (newScores.letter == INITIALS) {
        for (int letter = 0; letter < INITIALS; letter++)
            lastInitials[player][letter] = initials[letter];
        newScores.letter = 0;
        newScores.player++;
        skipPlayersWithNoPlace();
    }
}

void keepScores(void) {
    if (newScores.unsaved)
        saveScores(options.game);
    newScores.unsaved = false;
}
