// The rod that joins the ships of Duel, and the fuse that it becomes.
//
// The ships fly as two equal masses. After each frame the tether takes away whatever speed and distance they have
// gained along it, half from each. What is left of one ship's thrust swings the pair about their centre.
#include "game.h"

enum { FUSE_SPEED = SPEED(0.6), FUSE_END_LINES = 5 };

// The square of the tether's length in 16ths of a line is very nearly 2 to this power, which saves dividing.
enum { LENGTH_SQUARED_BITS = 19 };

Player *fuseLitBy;

bool tethered(void) { return duel() && (fuseLitBy || (ships[0].kind == SHIP && ships[1].kind == SHIP)); }

// Half of rod, times a ratio that has been multiplied by the square of the tether's length.
static Vector halfAlong(Vector rod, int scaledRatio) {
    enum { EARLY_BITS = 6, LATE_BITS = LENGTH_SQUARED_BITS + 1 - EARLY_BITS, ROUNDING = 1 << (LATE_BITS - 1) };
    scaledRatio >>= EARLY_BITS; // so that the products fit a word
    return (Vector){(rod.x * scaledRatio + ROUNDING) >> LATE_BITS, (rod.y * scaledRatio + ROUNDING) >> LATE_BITS};
}

static Vector opposite(Vector v) { return (Vector){-v.x, -v.y}; }

static void holdShips(void) {
    Vector rod = between(&ships[0], &ships[1]);
    Vector first = velocity(&ships[0]), second = velocity(&ships[1]);
    Vector pull = halfAlong(rod, (second.x - first.x) * rod.x + (second.y - first.y) * rod.y);
    accelerate(&ships[0], pull);
    accelerate(&ships[1], opposite(pull));

    // A small stretch adds twice its share to the square. A shift is in units 16 times finer than the rod's.
    int stretch = min(rod.x * rod.x + rod.y * rod.y - (1 << LENGTH_SQUARED_BITS), 1 << LENGTH_SQUARED_BITS);
    Vector slack = halfAlong(rod, stretch * 16 / 2);
    shift(&ships[0], slack);
    shift(&ships[1], opposite(slack));
}

void lightFuse(Player *hit) {
    explode(BLAST, hit->ship);
    playSound(SOUND_CRAFT_BANG);
    hit->ship->kind = SPARK;
    fuseLitBy = hit;
}

// The ship that was hit has become a spark, which runs along the tether to the other.
static void burnFuse(void) {
    Object *spark = fuseLitBy->ship, *doomed = fuseLitBy->other->ship;
    if (within(spark, doomed, FUSE_END_LINES)) {
        wreckShip(&players[0]);
        wreckShip(&players[1]);
        fuseLitBy = 0;
        return;
    }
    spark->vx = doomed->vx;
    spark->vy = doomed->vy;
    push(spark, FUSE_SPEED, directionTo(spark, doomed));
    pose(spark, modeFrames * 32);
    spark->colour = modeFrames & 2 ? 0x1e : 0x0e;
    sustainSound(SOUND_FUSE);
}

void updateTether(void) {
    if (fuseLitBy)
        burnFuse();
    else if (tethered())
        holdShips();
}
