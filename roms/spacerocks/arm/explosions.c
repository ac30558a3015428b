// Explosions are only for show. A new one takes the place of the oldest.
#include "game.h"
#include "sprites.h"

static uint8_t explosionsMade;

void explode(Kind kind, const Object *at) {
    Object *o = &objects[EXPLOSION_SLOT + explosionsMade++ % EXPLOSIONS];
    spawn(o, kind, at);
    o->vx = at->vx / 2;
    o->vy = at->vy / 2;
}

void updateExplosions(void) {
    static const uint8_t colours[BLAST_FRAMES] = {0x0e, 0x1e, 0x1c, 0x2c, 0x3a, 0x38, 0x46, 0x44};
    for (Object *o = &objects[EXPLOSION_SLOT]; o < &objects[EXPLOSION_SLOT + EXPLOSIONS]; o++) {
        if (o->kind == NOTHING)
            continue;
        int frame = o->age * 85 / 256; // three TV frames each
        if (frame >= (o->kind == BURST ? BURST_FRAMES : BLAST_FRAMES)) {
            o->kind = NOTHING;
        } else {
            o->sprite = (o->kind == BURST ? SPRITE_BURST : SPRITE_BLAST) + frame;
            o->colour = colours[frame];
        }
    }
}
