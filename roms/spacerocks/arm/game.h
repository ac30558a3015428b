// The rules. Each update function is called once in each frame of a game that is not paused.
#pragma once

#include "sound.h"
#include "space.h"

// options.c
typedef enum { CLASSIC, DELUXE, DUEL, GAMES } GameType;
typedef enum { ONE_PLAYER, TOGETHER, VERSUS } Company;
typedef enum { NO_FRICTION, LIGHT_FRICTION, HEAVY_FRICTION } Friction;
typedef enum { PULL_HYPERSPACE, PULL_SHIELD, PULL_FLIP, PULL_NOTHING } PullBack;
typedef enum { EVERY_5000, EVERY_10000, EVERY_20000, NO_EXTRA_SHIPS } ExtraShips;

// A byte for each line of the options screen, in its order.
typedef struct {
    GameType game;
    Company players;
    uint8_t wavesSkipped;
    Friction friction;
    PullBack pullBack;
    ExtraShips extraShips;
} Options;

enum { OPTIONS = sizeof(Options) };

extern Options options;
extern uint8_t chosenOption;

void resetOptions(void);
// Steps an option to its next or previous value.
void changeOption(int option, int step);
const char *optionName(int option);
// The option's value in words. buffer has room for a number.
const char *optionValue(int option, char *buffer);

// modes.c
typedef enum { MODE_TITLE, MODE_PLAYING, MODE_GAME_OVER, MODE_OPTIONS, MODE_INITIALS, MODE_SCORES } Mode;

extern Mode mode;
extern uint16_t modeFrames; // since the mode began
extern bool demonstrating;  // whether the cartridge is playing by itself

INLINE bool paused(void) { return mode == MODE_PLAYING && switches.held & SWITCH_PAUSE; }
void startCartridge(void);
void updateModes(void);

// game.c
enum { FULL_ENERGY = 2047 };

// A player and the state of that player's ship. When one person plays Duel, the second Player is only a ship.
typedef struct Player {
    uint8_t lives;            // ships left, counting the one in flight
    Buttons stick;            // as this ship obeys it
    bool thrusting, underWay, crippled;
    uint8_t hyperspaceFrames; // until the ship comes back
    uint8_t graceFrames;      // until the ship can be harmed
    uint8_t bounceFrames;     // until the ship can bounce again
    uint8_t turnDelay, fireDelay;
    uint8_t waitedFrames;     // for clear space
    uint8_t hue;
    uint16_t energy;          // for the shield or hyperspace
    uint16_t stillness;       // grows while the ship sits, and shrinks while it is under way
    uint16_t pointsSinceExtraShip;
    uint32_t score;
    Object *ship;
    struct Player *pilot;     // whose joystick, score and energy this ship uses
    struct Player *other;
} Player;

typedef struct WORD_ALIGNED {
    uint8_t number;
    uint8_t delay;                  // frames until its targets come; 0 while they are out
    bool bonus;                     // whether the bonus round before this wave is still to end
    bool perfect;                   // whether it ended with every target shot
    uint8_t beatDelay, beats;
    uint16_t frames;                // since its targets came
    uint16_t hitsLeft, hitsAtFirst; // that its targets need
} Wave;

extern Player players[SHIPS];
extern Wave wave;

INLINE bool duel(void) { return options.game == DUEL; }
INLINE bool twoPlayers(void) { return options.players != ONE_PLAYER; }
INLINE bool twoShips(void) { return duel() || twoPlayers(); }

void startGame(void);
void updateGame(void);
// Whether every ship has been lost.
bool gameIsOver(void);
void addScore(Player *player, int points);
// Adds to a ship's energy, or takes from it.
void charge(Player *player, int energy);
// How hard the game is now, from 0 to TOP_DANGER.
enum { TOP_DANGER = 16 };
int danger(void);
// The ship in flight that an enemy should go for, or null.
Object *quarryFor(const Object *enemy);

// ship.c
INLINE Object *shieldOf(const Player *player) { return player->ship + (SHIELD_SLOT - SHIP_SLOT); }
INLINE bool shielded(const Player *player) { return shieldOf(player)->kind != NOTHING; }
// Puts a new ship where ships start.
void launchShip(Player *player);
void steerShip(Player *player);
void dressShip(Player *player);
// Bounces, cripples or wrecks a ship that has been hit.
void strikeShip(Player *player, const Object *by);
void crippleShip(Player *player);
void wreckShip(Player *player);

// tether.c
enum { TETHER_LINES = 45 };
extern Player *fuseLitBy; // the ship that is now a spark running along the tether, or null
bool tethered(void);
void lightFuse(Player *hit);
void updateTether(void);

// arena.c
enum { BONUS_FRAMES = SECONDS(20), PERFECT_BONUS = 2000 };
// The field's lines that lie between the walls. The walls and the window's margin take the rest.
enum { ARENA_TOP = 5, ARENA_HEIGHT = FIELD_HEIGHT - 2 * ARENA_TOP };
extern uint8_t wallGlow; // frames since a ship touched a wall, counted down
INLINE bool inArena(void) { return wave.bonus && wave.delay == 0; }
void openArena(void);
void bounceOffWalls(void);

// shots.c
// Fires from gun with the first free one of count shots, and returns it, or null.
Object *fire(Object *first, int count, const Object *gun, int speed, Angle angle);
void updateShots(void);

// kinds.c
typedef struct {
    uint8_t radius;
    uint8_t tensOfPoints;
    Sound sound;   // when it is destroyed
    uint8_t speed; // of a target in the first wave, in 64ths of a line a frame
    uint8_t hits;  // that a target and all its pieces need
    Kind piece;    // what a target breaks into
    uint8_t pieces;
    Angle spread;  // between one piece and the next
} Traits;

enum { LARGEST_RADIUS = 12 };
extern const Traits traits[KINDS];

// targets.c
// Sends a new target on its way.
void setOff(Object *target, int hue, Angle course);
int hueNumber(int number);
void launchTargets(void);
void launchTitleRocks(void);
void updateTargets(void);
// Replaces a target with its pieces.
void breakTarget(Object *target, const Object *by);

// saucer.c
void delaySaucer(void);
void updateSaucer(void);
// Whether a saucer or one of its shots is in the field.
bool saucerAbout(void);

// hunter.c
void delayHunter(void);
void updateHunter(void);
void breakHunter(Object *hunter, const Object *by);
bool hunterAbout(void);

// comet.c
void updateComet(void);
// Whether a ship has sat still for so long that the comet is after it, or soon will be. No wave ends meanwhile.
bool mustMove(const Player *player);
bool anyMustMove(void);

// crystal.c
// Perhaps leaves a crystal where a player has destroyed something.
void dropCrystal(const Object *at);
void updateCrystal(void);

// collisions.c
void collide(void);
// The first hazard that comes within that many lines of the middle of at, or null.
Object *hazardNear(const Object *at, int lines);

// autopilot.c
// The controls that the demonstration holds.
Stick autopilot(const Player *player);

// stars.c
void updateStars(void);
int starColour(void);
INLINE bool starIsLit(unsigned star) { return (star * 13 + modeFrames / 8) % 32 != 0; }

// explosions.c
// Starts a BURST or a BLAST where at is.
void explode(Kind kind, const Object *at);
// Shows an explosion as it looks at a phase from 0 to 255.
void dressExplosion(Object *o, int phase);
void updateExplosions(void);
