// The shots of the ships and the saucer.
#include "game.h"

enum { SHIP_SHOT_FRAMES = 38, SAUCER_SHOT_FRAMES = 72, MUZZLE_LINES = 3 };

Object *fire(Object *first, int count, const Object *gun, int speed, Angle angle) {
    Object *shot = vacancy(first, count);
    if (shot) {
        spawn(shot, SHOT, gun);
        displace(shot, MUZZLE_LINES, angle);
        push(shot, speed, angle);
    }
    return shot;
}

void updateShots(void) {
    for (int i = 0; i < SHOTS; i++)
        if (shots[i].age > (i < SHIP_SHOTS ? SHIP_SHOT_FRAMES : SAUCER_SHOT_FRAMES))
            shots[i].kind = NOTHING;
}
