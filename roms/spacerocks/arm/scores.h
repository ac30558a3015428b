// The five best scores of each game, the initials that go with them, and their copies on a SaveKey.
#pragma once

#include "game.h"

enum { PLACES = 5, INITIALS = 3 };

// An unused place is all zeroes.
typedef struct {
    char initials[INITIALS];
    uint8_t score[3]; // the lowest byte first
} Entry;

typedef struct {
    Entry places[PLACES]; // the best first
} Table;

// scores.c
extern Table bestScores[GAMES];

// The places that the last game won, while their initials are entered and afterwards.
typedef struct {
    uint8_t places[SHIPS]; // for each player 1 to PLACES, or 0 for none
    uint8_t player;        // who is entering initials
    uint8_t letter;        // which of them
    uint8_t repeatDelay;   // frames until a held stick steps the letter again
    bool unsaved;
} NewScores;

extern NewScores newScores;

INLINE uint32_t scoreOf(const Entry *entry) { return entry->score[0] | entry->score[1] << 8 | entry->score[2] << 16; }

// Puts an entry below those that it does not beat, and returns its place from 1 to PLACES, or 0 if it has none.
int insertEntry(Table *table, const Entry *entry);
// Gives the scores of the game that has just ended their places.
void enterScores(void);
bool initialsWanted(void);
void updateInitials(void);
// Takes the initials as they stand, and saves the table if it has changed.
void keepScores(void);
// Ends the marking of the last game's places.
void forgetNewScores(void);

// savekey.c
enum { TRANSFER_BYTES = 16 };

// What savekey.asm does in place of drawing a picture.
typedef struct {
    uint8_t address; // in the page that savekey.asm names
    bool writes;
    uint8_t bytes[TRANSFER_BYTES];
} Transfer;

// Whether this frame is given up to a transfer.
bool transferring(void);
// Starts to add the scores on the SaveKey to the tables.
void loadScores(void);
// Starts to do that for one game, and then to store its table.
void saveScores(GameType game);
void updateSaveKey(void);
