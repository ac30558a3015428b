// Explosions are only for show. A new one takes the place of the oldest.
#include "game.h"

enum { BURST_PHASE_STEP = 16, BLAST_PHASE_STEP = 11 }; // for each frame

static Object *const explosions = &objects[EXPLOSION_SLOT];
static uint8_t oldestExplosion;

void explode(Kind kind, const Object *at) {
    Object *o = &explosions[oldestExplosion];
    oldestExplosion = oldestExplosion == EXPLOSIONS - 1 ? 0 : oldestExplosion + 1;
    spawn(o, kind, at);
    o->vx = at->vx / 2;
    o->vy = at->vy / 2;
    dressExplosion(o, 0);
}

void dressExplosion(Object *o, int phase) {
    static const uint8_t colours[] = {0x0e, 0x1e, 0x1c, 0x2c, 0x3a, 0x38, 0x46, 0x42};
    pose(o, phase);
    o->colour = colours[phase * COUNT(colours) >> 8];
}

void updateExplosions(void) {
    for (Object *o = explosions; o < explosions + EXPLOSIONS; o++) {
        int phase = o->age * (o->kind == BURST ? BURST_PHASE_STEP : BLAST_PHASE_STEP);
        if (phase > UINT8_MAX)
            o->kind = NOTHING;
        else
            dressExplosion(o, phase);
    }
}
