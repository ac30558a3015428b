// Each line that a test stops on has its name as its comment.
#include "game.h"

Ship ship, rocks[ROCKS];
Mode mode;
int frame, total, *volatile wild;
unsigned char grid[2][3];
const char *title;
static volatile int count;

static inline __attribute__((always_inline)) void tally(int amount) {
    total += amount; // add
    count++; // count
}

__attribute__((noipa)) static int factorial(int n) {
    if (n <= 1) // test
        return 1; // bottom
    count = n; // note
    return n * factorial(n - 1) + count - count; // recurse
}

__attribute__((noipa)) static void begin(void) {
    mode = PLAYING;
    ship.lives = 3;
    ship.vx = -2;
    ship.tilt = -5;
    ship.shield = 6;
    ship.next = &rocks[1];
    title = "ROCKS";
}

__attribute__((used)) void update(void) {
    if (mode == TITLE) // first
        begin();
    move(&ship, 2); // move
    tally(7); // tally
    grid[1][2] = factorial(3); // factorial
    if ((++frame & 3) == 0) // frame
        ship.lives--; // lose
    if (wild) // wild
        *wild = 1; // fault
}
