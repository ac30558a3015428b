// What the 6507 and the ARM agree on, apart from the picture.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A variable that the 6507 code or a test reaches by its name in symbols.inc.
#define SHARED __attribute__((used, externally_visible))

// The program is built for size. These mark where time matters more.
#define INLINE static inline __attribute__((always_inline))
#define FAST __attribute__((optimize("O2", "no-tree-loop-distribute-patterns"), noinline))

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

enum { DISPLAY_RAM = 0xc00 }; // where the data fetchers' address 0 is

enum { TASK_POWER_ON, TASK_UPDATE, TASK_DRAW };

// The 6507 writes a request before each call.
typedef struct {
    uint8_t task;
    uint8_t swcha, swchb, inpt4;
} Request;

typedef enum {
    BUTTON_RESET = 0x01,
    BUTTON_SELECT = 0x02,
    BUTTON_FIRE = 0x04,
    SWITCH_PAUSE = 0x08,
    STICK_UP = 0x10,
    STICK_DOWN = 0x20,
    STICK_LEFT = 0x40,
    STICK_RIGHT = 0x80,
    SWITCH_HARD = 0x100,
} Control;

extern uint16_t controlsHeld, controlsPressed;

// Whether any of the controls is on now, or came on in this frame.
INLINE bool held(Control any) { return controlsHeld & any; }
INLINE bool pressed(Control any) { return controlsPressed & any; }

// Zeroes the words that hold size bytes from start, which is word-aligned.
void clearWords(void *start, int size);

INLINE int min(int a, int b) { return a < b ? a : b; }
INLINE int max(int a, int b) { return a > b ? a : b; }
