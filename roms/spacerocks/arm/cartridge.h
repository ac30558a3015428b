// What the 6507 and the ARM agree on, apart from the picture.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// The program is built for size. These mark where time matters more.
#define INLINE static inline __attribute__((always_inline))
#define FAST __attribute__((optimize("O2", "no-tree-loop-distribute-patterns"), noinline))
#define WORD_ALIGNED __attribute__((aligned(4)))

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))
#define SECONDS(s) ((int)((s) * 60))

enum { DISPLAY_RAM = 0xc00 }; // where the data fetchers' address 0 is

typedef enum { TASK_POWER_ON, TASK_POWER_ON_PAL, TASK_UPDATE, TASK_DRAW } Task;

// The 6507 writes the task before each call, and for TASK_UPDATE the rest.
typedef struct {
    Task task;
    uint8_t swcha, swchb;
    uint8_t inpt4, inpt5;             // only D7
    uint8_t secondSwcha, secondInpt4; // from the second socket of a QuadTari in the left port, if there is one
} Request;

extern Request request;

// A joystick's controls, and the console's. The values follow SWCHA and SWCHB.
typedef enum { STICK_UP = 0x01, STICK_DOWN = 0x02, STICK_LEFT = 0x04, STICK_RIGHT = 0x08, STICK_FIRE = 0x10 } Stick;
typedef enum { SWITCH_RESET = 0x01, SWITCH_SELECT = 0x02, SWITCH_PAUSE = 0x08, SWITCH_HARD = 0x40 } Switch;

// Which controls are on now, and which came on in this frame.
typedef struct {
    uint8_t held, pressed;
} Buttons;

extern Buttons sticks[2], switches;

// Colours are written for NTSC throughout. This gives the nearest one on the television that the build is for.
extern uint8_t hueShifts[16];
INLINE uint8_t tvColour(unsigned colour) { return colour + hueShifts[colour >> 4]; }

// Stores a value in each of the words that hold size bytes from start, which is word-aligned.
void fillWords(void *start, int size, uint32_t value);

// Divides, which the processor cannot. The result must be from 0 to 4095.
int quotient(int dividend, int divisor);

INLINE int min(int a, int b) { return a < b ? a : b; }
INLINE int max(int a, int b) { return a > b ? a : b; }
INLINE int clamp(int value, int least, int most) { return min(max(value, least), most); }
INLINE int abs(int value) { return __builtin_abs(value); }

// Takes one off a count of frames, down to 0.
INLINE void countDown(uint8_t *frames) { *frames -= *frames > 0; }
