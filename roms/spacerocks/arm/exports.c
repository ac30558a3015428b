// The constants that the 6507 code finds in symbols.inc. They take no room in the cartridge.
#include "field.h"
#include "scores.h"

#define EXPORT(name) __asm__(".global " #name "\n.set " #name ", %c0" : : "i"(name))

// Never called: C allows an asm statement with operands only inside a function.
void exports(void) {
    EXPORT(DISPLAY_RAM);
    EXPORT(TASK_POWER_ON);
    EXPORT(TASK_POWER_ON_PAL);
    EXPORT(TASK_UPDATE);
    EXPORT(TASK_DRAW);
    EXPORT(PICTURE_LINES);
    EXPORT(SHOT_COLOUR);
    EXPORT(PLAIN_LOOP);
    EXPORT(TETHER_LOOP);
    EXPORT(TRANSFER_BYTES);
}
