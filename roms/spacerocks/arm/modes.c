// What the cartridge is doing: the title, the options, a game, the demonstration or the best scores.
#include "game.h"
#include "scores.h"

enum { IDLE_FRAMES = SECONDS(20), DEMONSTRATION_FRAMES = SECONDS(30), GAME_OVER_FRAMES = SECONDS(6) };
// A player who is still hammering the button gets this long to see that the game is over.
enum { DEAF_FRAMES = SECONDS(1) };

Mode mode;
uint16_t modeFrames;
bool demonstrating;

static uint16_t idleFrames;
static Options playersOptions; // while the demonstration uses its own
static GameType demonstrationsGame;

static void enter(Mode newMode) {
    mode = newMode;
    modeFrames = idleFrames = 0;
}

static void endDemonstration(void) {
    if (demonstrating)
        options = playersOptions;
    demonstrating = false;
}

// Goes to the title, the options or the scores.
static void showMenu(Mode menu) {
    endDemonstration();
    enter(menu);
    clearSpace();
    launchTitleRocks();
}

static void play(void) {
    enter(MODE_PLAYING);
    silence();
    playSound(SOUND_START);
    startGame();
}

// The first demonstration is of the chosen game, and each later one of the next.
static void demonstrate(void) {
    playersOptions = options;
    options = (Options){CLASSIC, ONE_PLAYER, 1, LIGHT_FRICTION, PULL_SHIELD, EVERY_10000};
    options.game = demonstrationsGame;
    demonstrationsGame = options.game == DUEL ? CLASSIC : options.game + 1;
    demonstrating = true;
    play();
}

static void chooseGame(int step) {
    changeOption(0, step);
    demonstrationsGame = options.game;
    forgetNewScores();
}

static int sideways(unsigned pressed) { return pressed & STICK_RIGHT ? 1 : pressed & STICK_LEFT ? -1 : 0; }

static void workTitle(unsigned pressed) {
    if (pressed & STICK_FIRE) {
        play();
    } else if (pressed & (STICK_UP | STICK_DOWN)) {
        enter(pressed & STICK_UP ? MODE_SCORES : MODE_OPTIONS);
        playSound(SOUND_SELECT);
    } else if (sideways(pressed)) {
        chooseGame(sideways(pressed));
    } else if (idleFrames >= IDLE_FRAMES) {
        demonstrate();
    }
}

static void workOptions(unsigned pressed) {
    if (pressed & STICK_FIRE) {
        play();
    } else if (pressed & STICK_DOWN) {
        chosenOption = chosenOption == OPTIONS - 1 ? 0 : chosenOption + 1;
        playSound(SOUND_TICK);
    } else if (pressed & STICK_UP && chosenOption > 0) {
        chosenOption--;
        playSound(SOUND_TICK);
    } else if (pressed & STICK_UP || idleFrames >= IDLE_FRAMES) {
        enter(MODE_TITLE);
    } else if (sideways(pressed) && chosenOption == 0) {
        chooseGame(sideways(pressed));
    } else if (sideways(pressed)) {
        changeOption(chosenOption, sideways(pressed));
    }
}

static void workScores(unsigned pressed) {
    if (pressed & STICK_FIRE)
        play();
    else if (sideways(pressed))
        chooseGame(sideways(pressed));
    else if (pressed || idleFrames >= IDLE_FRAMES / 2)
        enter(MODE_TITLE);
}

static void workDemonstration(unsigned pressed) {
    if (pressed || modeFrames >= DEMONSTRATION_FRAMES || gameIsOver())
        showMenu(pressed ? MODE_TITLE : MODE_SCORES);
    if (pressed & STICK_FIRE)
        play();
}

static void workGame(unsigned pressed) {
    if (demonstrating) {
        workDemonstration(pressed);
    } else if (gameIsOver()) {
        enter(MODE_GAME_OVER);
        playSound(SOUND_GAME_OVER);
        enterScores();
    }
}

static void workGameOver(unsigned pressed) {
    bool fired = pressed & STICK_FIRE && modeFrames >= DEAF_FRAMES;
    if (fired && !initialsWanted())
        play();
    else if (fired || modeFrames >= GAME_OVER_FRAMES)
        showMenu(initialsWanted() ? MODE_INITIALS : MODE_SCORES);
}

static void workInitials(void) {
    updateInitials();
    if (!initialsWanted() || idleFrames >= 3 * IDLE_FRAMES) {
        keepScores();
        enter(MODE_SCORES);
    }
}

static void workMode(void) {
    unsigned pressed = sticks[0].pressed | sticks[1].pressed;
    idleFrames = sticks[0].held | sticks[1].held ? 0 : idleFrames + 1;
    if (switches.pressed & (SWITCH_RESET | SWITCH_SELECT)) {
        keepScores();
        showMenu(mode == MODE_OPTIONS || mode == MODE_SCORES ? mode : MODE_TITLE);
        if (switches.pressed & SWITCH_RESET)
            play();
        else
            chooseGame(1);
        return;
    }
    switch (mode) {
    case MODE_TITLE:
        workTitle(pressed);
        break;
    case MODE_OPTIONS:
        workOptions(pressed);
        break;
    case MODE_SCORES:
        workScores(pressed);
        break;
    case MODE_PLAYING:
        workGame(pressed);
        break;
    case MODE_GAME_OVER:
        workGameOver(pressed);
        break;
    case MODE_INITIALS:
        workInitials();
        break;
    }
}

void startCartridge(void) {
    resetOptions();
    showMenu(MODE_TITLE);
    loadScores();
}

void updateModes(void) {
    randomBelow(1); // so that the moment of starting decides the game
    updateSaveKey();
    workMode();
    if (paused()) {
        muteSounds();
        return;
    }
    modeFrames++;
    bool inGame = mode == MODE_PLAYING || mode == MODE_GAME_OVER;
    if (inGame) {
        updateGame();
    } else {
        drift();
        updateTargets();
    }
    updateStars();
    updateSounds(!inGame);
}
