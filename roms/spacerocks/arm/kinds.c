// The size, worth and manner of breaking of everything that can be hit.
#include "game.h"

// A ship is smaller than it looks, and a crystal larger.
const Traits traits[KINDS] = {
    //                radius, tens of points, sound,  speed, hits, piece, pieces, spread
    [LARGE_ROCK]   = {12,   2, SOUND_LARGE_BANG,  19, 7, MEDIUM_ROCK, 2, 84},
    [MEDIUM_ROCK]  = { 7,   5, SOUND_MEDIUM_BANG, 28, 3, SMALL_ROCK,  2, 84},
    [SMALL_ROCK]   = { 4,  10, SOUND_SMALL_BANG,  37, 1},
    [CUBE]         = {12,   5, SOUND_SHATTER,     18, 5, TILE,        4, QUARTER_TURN},
    [WEDGE]        = {10,   5, SOUND_SHATTER,     24, 4, CHIP,        3, 22},
    [DIAMOND]      = {10,   5, SOUND_SHATTER,     21, 3, SHARD,       2, HALF_TURN},
    [RING]         = {11,   5, SOUND_SHATTER,     26, 2, SMALL_RING,  1},
    [PINWHEEL]     = {11,   5, SOUND_SHATTER,     18, 5, BLADE,       4, QUARTER_TURN},
    [STAR]         = {10,  25, SOUND_CRAFT_BANG,  22, 6, SPARK,       5, 256 / 5},
    [TILE]         = { 5,  10, SOUND_PING,        26, 1},
    [CHIP]         = { 5,  10, SOUND_PING,        40, 1},
    [SHARD]        = { 5,  15, SOUND_PING,        52, 1},
    [SMALL_RING]   = { 6,  30, SOUND_PING,        36, 1},
    [BLADE]        = { 5,  15, SOUND_PING,        38, 1},
    [SPARK]        = { 3,  20, SOUND_PING,        72, 1},
    [HUNTER]       = { 9,  15, SOUND_CRAFT_BANG},
    [DART]         = { 4,  25, SOUND_SMALL_BANG},
    [LARGE_SAUCER] = { 9,  20, SOUND_CRAFT_BANG},
    [SMALL_SAUCER] = { 5, 100, SOUND_CRAFT_BANG},
    [COMET]        = { 6,   0, SOUND_LARGE_BANG},
    [SHIP]         = { 4,  50},
    [SHOT]         = { 2},
    [CRYSTAL]      = { 8,  50},
    [SHIELD]       = {10},
};
