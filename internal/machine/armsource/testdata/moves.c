#include "game.h"

static volatile int count;

__attribute__((noipa)) void move(Ship *s, int steps) {
    for (int i = 0; i < steps; i++) { // loop
        s->x += s->vx; // advance
        count += i; // sum
    }
}
