// The constants that the 6507 code and the tests find in symbols.inc.
#include <stddef.h>

#include "field.h"
#include "game.h"
#include "screens.h"
#include "sound.h"

#define EXPORT_AS(name, value) __asm__(".global " #name "\n.set " #name ", %c0" : : "i"(value))
#define EXPORT(name) EXPORT_AS(name, name)

// Never called: C allows an asm statement with operands only inside a function.
SHARED void exports(void) {
    EXPORT(DISPLAY_RAM);
    EXPORT(TASK_POWER_ON);
    EXPORT(TASK_UPDATE);
    EXPORT(TASK_DRAW);
    EXPORT(PICTURE_LINES);
    EXPORT(SHOT_COLOUR);
    EXPORT(FIELD_HEIGHT);
    EXPORT(SPRITE_SHIP);
    EXPORT(SPRITE_LARGE_ROCK);
    EXPORT(SPRITE_SMALL_ROCK);

    EXPORT(MODE_TITLE);
    EXPORT(MODE_PLAYING);
    EXPORT(MODE_GAME_OVER);

    EXPORT(NOTHING);
    EXPORT(LARGE_ROCK);
    EXPORT(MEDIUM_ROCK);
    EXPORT(SMALL_ROCK);
    EXPORT(HUNTER);
    EXPORT(DART);
    EXPORT(LARGE_SAUCER);
    EXPORT(SMALL_SAUCER);
    EXPORT(SHIP);
    EXPORT(SHOT);
    EXPORT(SHIELD);
    EXPORT(FLAME);
    EXPORT(BURST);
    EXPORT(BLAST);

    EXPORT(OBJECTS);
    EXPORT(SHIP_SLOT);
    EXPORT(SAUCER_SLOT);
    EXPORT(HUNTER_SLOT);
    EXPORT(ROCK_SLOT);
    EXPORT(SHIELD_SLOT);
    EXPORT(FLAME_SLOT);

    // Byte offsets in an Object. COLUMN and LINE are the whole parts of x and y.
    EXPORT_AS(OBJECT, sizeof(Object));
    EXPORT_AS(COLUMN, offsetof(Object, x) + 1);
    EXPORT_AS(LINE, offsetof(Object, y) + 1);
    EXPORT_AS(SPEED_X, offsetof(Object, vx) + 1);
    EXPORT_AS(SPEED_Y, offsetof(Object, vy) + 1);
    EXPORT_AS(KIND, offsetof(Object, kind));
    EXPORT_AS(COLOUR, offsetof(Object, colour));
    EXPORT_AS(SPRITE, offsetof(Object, sprite));
    EXPORT_AS(ANGLE, offsetof(Object, angle));
}
