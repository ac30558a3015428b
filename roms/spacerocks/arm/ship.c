// The ships: flight, guns, hyperspace, shields, damage, and the wait for a new one.
#include "game.h"

enum { HEADING_STEP = 256 / 32, FRAMES_PER_STEP = 3 };
enum { THRUST = SPEED(0.05), TETHERED_THRUST = SPEED(0.08), TOP_SPEED = SPEED(2.6) };
enum { SHOT_SPEED = SPEED(3.6), REPEAT_FIRE_FRAMES = 14, CRIPPLED_FIRE_FRAMES = 60 };
enum { HYPERSPACE_FRAMES = 32, HYPERSPACE_RECHARGE = 8, WRECK_FRAMES = 96, GRACE_FRAMES = SECONDS(1.5) };
enum { SHIELD_DRAIN = 5, SHIELD_HIT_COST = 160, BOUNCE_SPEED = SPEED(0.9), BOUNCE_FRAMES = 12 };
enum { START_COLUMNS_APART = TETHER_LINES * 16 / 27 + 1, LONE_SHIP_COLOUR = 0x0e };

// Runs a statement for a player, and in Duel for the other too, since tethered ships come and go together.
#define FOR_CREW(member, player) \
    for (Player *member = player; member; member = duel() && member == player ? player->other : 0)

static void goToStart(Player *player, Kind kind) {
    int column = MIDDLE_COLUMN;
    if (twoShips())
        column += player == players ? -START_COLUMNS_APART / 2 : START_COLUMNS_APART / 2;
    spawnAt(player->ship, kind, column, MIDDLE_LINE);
}

void launchShip(Player *player) {
    goToStart(player, SHIP);
    player->energy = FULL_ENERGY;
    player->graceFrames = GRACE_FRAMES;
    player->fireDelay = REPEAT_FIRE_FRAMES;
    player->hyperspaceFrames = player->waitedFrames = player->turnDelay = 0;
    player->crippled = false;
}

// A new ship asks for less room the longer it waits, or a crowded wave would never let it in.
static void awaitClearSpace(Player *player) {
    if (saucerAbout() || (duel() && player != &players[1]))
        return;
    player->waitedFrames = min(player->waitedFrames + 1, UINT8_MAX);
    FOR_CREW(member, player) {
        goToStart(member, NOTHING);
        if (hazardNear(member->ship, 38 - player->waitedFrames / 8))
            return;
    }
    FOR_CREW(member, player)
        launchShip(member);
    playSound(SOUND_ARRIVE);
}

// Partners stay in the game together for as long as either has a ship to spare.
static void borrowShip(Player *player) {
    if (options.players == TOGETHER && player->other->lives > 1) {
        player->other->lives--;
        player->lives++;
    }
}

static void enterHyperspace(Player *player) {
    Angle direction = randomBelow(256);
    int distance = 50 + randomBelow(70);
    FOR_CREW(member, player) {
        Object *ship = member->ship;
        explode(BURST, ship);
        displace(ship, distance, direction);
        ship->kind = NOTHING;
        ship->vx = ship->vy = 0;
        member->thrusting = false;
        // The second ship has still to be steered in this frame.
        member->hyperspaceFrames = HYPERSPACE_FRAMES + (member > player);
    }
    charge(player, -FULL_ENERGY);
    playSound(SOUND_HYPERSPACE);
}

static void crossHyperspace(Player *player) {
    player->hyperspaceFrames--;
    if (player->hyperspaceFrames == HYPERSPACE_FRAMES / 2)
        explode(BURST, player->ship); // shows the player where to look
    if (player->hyperspaceFrames == 0) {
        player->ship->kind = SHIP;
        playSound(SOUND_ARRIVE);
    }
}

static void turn(Player *player) {
    enum { SIDEWAYS = STICK_LEFT | STICK_RIGHT };
    if (!(player->stick.held & SIDEWAYS)) {
        player->turnDelay = 0;
    } else if (player->turnDelay > 0) {
        player->turnDelay--;
    } else {
        player->ship->angle += player->stick.held & STICK_RIGHT ? HEADING_STEP : -HEADING_STEP;
        // The second step comes later, so that a tap turns by exactly one.
        player->turnDelay = player->stick.pressed & SIDEWAYS ? FRAMES_PER_STEP + 1 : FRAMES_PER_STEP - 1;
    }
}

// Takes a 2^shift-th off a speed, and at least enough to stop it in the end.
static int slowed(int speed, int shift) { return speed - (speed >> shift) - (speed > 0); }

static void fly(Player *player) {
    enum { HEAVY_DRAG = 5, LIGHT_DRAG = 7, TOP_SPEED_DRAG = 4 };
    Object *ship = player->ship;
    player->thrusting = player->stick.held & STICK_UP;
    if (player->thrusting) {
        push(ship, duel() ? TETHERED_THRUST : THRUST, ship->angle);
        sustainSound(SOUND_THRUST);
    }
    int drag = options.friction == HEAVY_FRICTION ? HEAVY_DRAG : LIGHT_DRAG;
    if (fasterThan(ship, TOP_SPEED))
        drag = TOP_SPEED_DRAG;
    else if (options.friction == NO_FRICTION)
        return;
    ship->vx = slowed(ship->vx, drag);
    ship->vy = slowed(ship->vy, drag);
}

// A sound gun fires as fast as the button is pressed, and repeats while it is held. Two ships have two shots each.
static void shoot(Player *player) {
    bool repeats = player->stick.held & STICK_FIRE && player->fireDelay == 0;
    if (!repeats && (player->crippled || !(player->stick.pressed & STICK_FIRE)))
        return;
    Object *ship = player->ship;
    int count = twoShips() ? SHIP_SHOTS / SHIPS : SHIP_SHOTS;
    Object *shot = fire(player == players ? shots : shots + count, count, ship, SHOT_SPEED, ship->angle);
    if (shot) {
        shot->vx += ship->vx / 2;
        shot->vy += ship->vy / 2;
        player->fireDelay = player->crippled ? CRIPPLED_FIRE_FRAMES : REPEAT_FIRE_FRAMES;
        playSound(SOUND_FIRE);
    }
}

static void pullBack(Player *player) {
    bool pulled = player->stick.pressed & STICK_DOWN, ownEnergy = player == player->pilot;
    int energy = player->pilot->energy;
    if (options.pullBack == PULL_HYPERSPACE && ownEnergy) {
        charge(player, HYPERSPACE_RECHARGE);
        if (pulled && energy == FULL_ENERGY && !inArena() && !fuseLitBy)
            enterHyperspace(player);
    } else if (options.pullBack == PULL_FLIP && pulled) {
        player->ship->angle += HALF_TURN;
        playSound(SOUND_TICK);
    } else if (options.pullBack == PULL_SHIELD && player->stick.held & STICK_DOWN && energy > 0) {
        shieldOf(player)->kind = SHIELD;
        charge(player, ownEnergy ? -SHIELD_DRAIN : 0);
        sustainSound(SOUND_SHIELD);
    }
}

void steerShip(Player *player) {
    Object *ship = player->ship;
    shieldOf(player)->kind = NOTHING;
    player->thrusting = false;
    if (player->hyperspaceFrames > 0) {
        crossHyperspace(player);
    } else if (ship->kind == SHIP) {
        countDown(&player->graceFrames);
        countDown(&player->bounceFrames);
        countDown(&player->fireDelay);
        turn(player);
        fly(player);
        pullBack(player);
        if (ship->kind == SHIP && !shielded(player))
            shoot(player);
    } else if (ship->kind == BLAST && ship->age >= WRECK_FRAMES) {
        ship->kind = NOTHING;
    } else if (ship->kind == NOTHING) {
        if (player->lives == 0)
            borrowShip(player);
        else
            awaitClearSpace(player);
    }
}

void wreckShip(Player *player) {
    Object *ship = player->ship;
    ship->kind = BLAST;
    ship->age = 0;
    ship->vx /= 8;
    ship->vy /= 8;
    player->lives--;
    playSound(SOUND_WRECK);
}

void crippleShip(Player *player) {
    player->crippled = true;
    player->fireDelay = CRIPPLED_FIRE_FRAMES;
    player->graceFrames = player->other->graceFrames = GRACE_FRAMES;
    explode(BURST, player->ship);
    playSound(SOUND_CRIPPLE);
}

static void bounce(Player *player, const Object *off) {
    Object *ship = player->ship;
    if (player->bounceFrames > 0)
        return;
    player->bounceFrames = BOUNCE_FRAMES;
    playSound(SOUND_BOUNCE);
    if (shielded(player))
        charge(player, -SHIELD_HIT_COST);
    if (off->kind != SHOT) {
        ship->vx = off->vx / 2;
        ship->vy = off->vy / 2;
        push(ship, BOUNCE_SPEED, directionTo(off, ship));
    }
}

void strikeShip(Player *player, const Object *by) {
    if (inArena() || (shielded(player) && by->kind != COMET))
        bounce(player, by);
    else if (player->graceFrames > 0 || fuseLitBy)
        return;
    else if (!duel())
        wreckShip(player);
    else if (player->crippled || player->other->crippled)
        lightFuse(player);
    else
        crippleShip(player);
}

static int shipColour(const Player *player) {
    enum { FULL = 0x0c, DIM = 0x06, WARNING_RED = 0x48 };
    if (mustMove(player) && modeFrames & 8)
        return WARNING_RED;
    bool dim = player->graceFrames & 4 || (player->crippled && modeFrames % 32 < 24);
    if (twoShips())
        return player->hue + (dim ? DIM : FULL);
    return dim ? LONE_SHIP_COLOUR - DIM : LONE_SHIP_COLOUR;
}

void dressShip(Player *player) {
    static const uint8_t shieldColours[] = {0x46, 0x68, 0x9a, 0xac};
    Object *ship = player->ship, *shield = shieldOf(player), *flame = ship + (FLAME_SLOT - SHIP_SLOT);

    flame->kind = NOTHING;
    if (ship->kind != SHIP) {
        shield->kind = NOTHING;
        if (ship->kind == BLAST)
            dressExplosion(ship, min(ship->age * 4, UINT8_MAX));
        return;
    }
    pose(ship, ship->angle);
    ship->colour = shipColour(player);

    if (shielded(player)) {
        spawn(shield, SHIELD, ship);
        pose(shield, 0);
        int level = player->pilot->energy * COUNT(shieldColours) / (FULL_ENERGY + 1u);
        shield->colour = player->bounceFrames > 0 ? 0x1e : shieldColours[level] + (modeFrames & 2);
    }
    if (player->thrusting) {
        spawn(flame, FLAME, ship);
        displace(flame, -9, ship->angle);
        flame->variant = modeFrames / 2 % 2;
        pose(flame, ship->angle);
        flame->colour = flame->variant ? 0x38 : 0x2c;
    }
}
