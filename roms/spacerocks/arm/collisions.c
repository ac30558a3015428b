// Collisions are between circles, so they do not depend on what flicker shows. Only the ships, the saucer and the
// shots look for them.
#include "game.h"

// A stretch of an axis, which may run over the edge of the field. Both numbers are in the upper half of their word, so
// that one subtraction and one comparison say whether a coordinate is in it.
typedef struct {
    uint32_t start, length;
} Range;

static Range rangeAround(int middle, int reach, int size) {
    int start = middle - reach, end = middle + reach;
    start += start < 0 ? size : 0;
    end -= end >= size ? size : 0;
    return (Range){start << 16, (end - start) << 16};
}

// The first hazard from o on whose middle is in a box. Most are not, and no loop takes more of the ARM's time.
FAST static Object *inBox(Object *o, const Range box[2]) {
    Range across = box[0], down = box[1];
    for (; o < &objects[CRYSTAL_SLOT]; o++) {
        uint32_t yAndX = *(uint32_t *)o;
        if ((yAndX << 16) - across.start <= across.length && yAndX - down.start <= down.length && o->kind != NOTHING)
            return o;
    }
    return 0;
}

// The first hazard from o on that touches a circle round at.
static Object *touching(const Object *at, int radius, Object *o) {
    int reach = radius + LARGEST_RADIUS;
    Range box[] = {rangeAround(at->x, reach * 152, FIELD_WIDTH << 8),
                   rangeAround(at->y, reach * 256, FIELD_HEIGHT << 8)};
    for (;; o++) {
        o = inBox(o, box);
        if (!o || within(at, o, radius + traits[o->kind].radius))
            return o;
    }
}

Object *hazardNear(const Object *at, int lines) { return touching(at, lines, saucer); }

// The scorer is null if no player did it.
static void destroy(Object *o, const Object *by, Player *scorer) {
    const Traits *of = &traits[o->kind];
    if (scorer) {
        addScore(scorer, of->tensOfPoints * (inArena() ? 20 : 10));
        dropCrystal(o);
    }
    explode(of->radius > 8 || o == saucer ? BLAST : BURST, o);
    playSound(of->sound);
    if (o >= targets)
        breakTarget(o, by);
    else if (o->kind == HUNTER)
        breakHunter(o, by);
    else
        o->kind = NOTHING;
}

static int radiusOf(const Player *player) { return traits[shielded(player) ? SHIELD : SHIP].radius; }

static bool hitsShip(const Object *shot, const Player *player) {
    return player->ship->kind == SHIP && within(shot, player->ship, traits[SHOT].radius + radiusOf(player));
}

// A rival's shot can cripple a tethered ship, but never lights the fuse, which would cost the shooter a ship too.
static void shootRival(Player *shooter, const Object *shot) {
    Player *rival = shooter->other;
    bool harmed = !shielded(rival) && rival->graceFrames == 0 && !inArena();
    if (duel() && (rival->crippled || fuseLitBy))
        return;
    if (harmed)
        addScore(shooter, traits[SHIP].tensOfPoints * 10);
    if (harmed && duel())
        crippleShip(rival);
    else
        strikeShip(rival, shot);
}

// Reports whether the shot is spent. The comet swallows shots.
static bool collideShipShot(const Object *shot, Player *shooter) {
    Object *target = hazardNear(shot, traits[SHOT].radius);
    if (target) {
        if (target != comet)
            destroy(target, shot, shooter);
        return true;
    }
    if (options.players == VERSUS && hitsShip(shot, shooter->other)) {
        shootRival(shooter, shot);
        return true;
    }
    return false;
}

static bool collideSaucerShot(const Object *shot) {
    Object *target = touching(shot, traits[SHOT].radius, targets);
    if (target) {
        destroy(target, shot, 0);
        return true;
    }
    for (Player *player = players; player < players + SHIPS; player++) {
        if (hitsShip(shot, player)) {
            strikeShip(player, shot);
            return true;
        }
    }
    return false;
}

static void collideShip(Player *player) {
    Object *other = hazardNear(player->ship, radiusOf(player));
    if (!other || (player->graceFrames > 0 && !shielded(player)))
        return;
    Object struck = *other;
    // A shield bounces off targets, but other enemies do not survive it.
    if (other < targets || !(shielded(player) || inArena()))
        destroy(other, player->ship, player);
    strikeShip(player, &struck);
}

static void collideSaucer(void) {
    Object *target = touching(saucer, traits[saucer->kind].radius, targets);
    if (target) {
        destroy(target, saucer, 0);
        destroy(saucer, target, 0);
    }
}

void collide(void) {
    // Breaking things up takes the ARM a long time, so a third shot that hits in the same frame waits for the next.
    enum { MOST_HITS = 2 };
    int hits = 0;
    for (int i = 0; i < SHOTS && hits < MOST_HITS; i++) {
        Object *shot = &shots[i];
        if (shot->kind == NOTHING)
            continue;
        Player *shooter = &players[twoShips() && i >= SHIP_SHOTS / SHIPS];
        bool spent = i < SHIP_SHOTS ? collideShipShot(shot, shooter) : collideSaucerShot(shot);
        if (spent) {
            shot->kind = NOTHING;
            hits++;
        }
    }
    for (Player *player = players; player < players + SHIPS; player++)
        if (player->ship->kind == SHIP)
            collideShip(player);
    if (saucer->kind != NOTHING)
        collideSaucer();
}
