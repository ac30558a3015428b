// The bonus round of Duel. Walls stand round the field, everything bounces off them, and nothing does harm.
#include "game.h"

enum { ARENA_TARGETS = 12, GLOW_FRAMES = 12 };
// The edges of the space between the walls.
enum { LEFT = 13, RIGHT = 147, TOP = ARENA_TOP, BOTTOM = ARENA_TOP + ARENA_HEIGHT };

uint8_t wallGlow;

void openArena(void) {
    clearSpace();
    launchShip(&players[0]);
    launchShip(&players[1]);
    for (int i = 0; i < ARENA_TARGETS; i++) {
        spawnAt(&targets[i], TILE + i / 2 % 4, i & 1 ? LEFT + 12 : RIGHT - 12, TOP + 10 + 13 * i);
        setOff(&targets[i], hueNumber(i), randomBelow(256));
    }
    playSound(SOUND_START);
}

// Keeps one coordinate of an object between two pixels, and reports whether it had to.
static bool keepBetween(uint16_t *position, int16_t *speed, int least, int most) {
    int allowed = clamp(*position, least << 8, most << 8);
    if (allowed == *position)
        return false;
    *speed = allowed > *position ? abs(*speed) : -abs(*speed);
    *position = allowed;
    return true;
}

// Every target of this round is about as large as a ship.
static bool keepInside(Object *o) {
    enum { HALF_WIDTH = 5, HALF_HEIGHT = 8 };
    int across = o->kind == SHOT ? 2 : HALF_WIDTH, down = o->kind == SHOT ? 2 : HALF_HEIGHT;
    bool side = keepBetween(&o->x, &o->vx, LEFT + across, RIGHT - across);
    bool end = keepBetween(&o->y, &o->vy, TOP + down, BOTTOM - down);
    return side || end;
}

void bounceOffWalls(void) {
    countDown(&wallGlow);
    for (int i = 0; i < SHIPS; i++) {
        if (keepInside(&ships[i]) && wallGlow == 0) {
            wallGlow = GLOW_FRAMES;
            playSound(SOUND_BOUNCE);
        }
    }
    for (int i = 0; i < ARENA_TARGETS; i++)
        keepInside(&targets[i]);
    for (int i = 0; i < SHIP_SHOTS; i++)
        keepInside(&shots[i]);
}
