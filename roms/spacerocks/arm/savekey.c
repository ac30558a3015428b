// Keeps the tables of best scores on a SaveKey.
//
// Each game has two copies of its record, in different pages of the chip, so a write that is cut short spoils at most
// one. Loading adds the entries of every sound copy to the table. Saving loads first, since the key may have been
// changed, or an emulator may have gone back in time. With no key every byte reads as $FF, which is no sound record.
#include "scores.h"

typedef struct {
    Table table;
    uint16_t check;
} Record;

_Static_assert(sizeof(Record) == 2 * TRANSFER_BYTES, "a record takes two transfers");

// The bits of a step's number. A game's steps read both halves of both copies, and then write them.
enum { SECOND_HALF = 1, SECOND_COPY = 2, WRITING = 4, LOAD_STEPS = 4, SAVE_STEPS = 8 };
enum { SECOND_COPY_ADDRESS = 0x80 };

Transfer transfer;

static Record record;
static struct {
    GameType game;
    uint8_t step, steps; // no transfer is under way while steps is 0
} job;

bool transferring(void) { return job.steps > 0; }

// CRC-16 with the polynomial $1021, of the table's bytes. It starts from $FFFF less the game's number.
static uint16_t checkValue(void) {
    const uint8_t *bytes = (const uint8_t *)&record.table;
    uint16_t crc = 0xffff - job.game;
    for (unsigned i = 0; i < sizeof record.table; i++) {
        crc ^= bytes[i] << 8;
        for (int bit = 0; bit < 8; bit++)
            crc = crc & 0x8000 ? crc << 1 ^ 0x1021 : crc << 1;
    }
    return crc;
}

// How many of the first few places of a table hold just that entry.
static int occurrences(const Table *table, int places, const Entry *entry) {
    int count = 0;
    for (const Entry *other = table->places; other < table->places + places; other++) {
        bool same = scoreOf(other) == scoreOf(entry);
        for (int letter = 0; letter < INITIALS; letter++)
            same &= other->initials[letter] == entry->initials[letter];
        count += same;
    }
    return count;
}

static void mergeRecord(void) {
    Table *table = &bestScores[job.game];
    for (int i = 0; i < PLACES; i++) {
        const Entry *entry = &record.table.places[i];
        if (occurrences(table, PLACES, entry) < occurrences(&record.table, i + 1, entry) && insertEntry(table, entry))
            forgetNewScores(); // their places may have moved
    }
}

static uint8_t *halfOfRecord(void) { return (uint8_t *)&record + (job.step & SECOND_HALF) * TRANSFER_BYTES; }

static void prepareTransfer(void) {
    transfer.address = job.game * sizeof record + (job.step & SECOND_HALF) * TRANSFER_BYTES;
    if (job.step & SECOND_COPY)
        transfer.address += SECOND_COPY_ADDRESS;
    transfer.writes = job.step & WRITING;
    if (job.step == WRITING) {
        record.table = bestScores[job.game];
        record.check = checkValue();
    }
    __builtin_memcpy(transfer.bytes, halfOfRecord(), TRANSFER_BYTES);
}

static void startJob(GameType game, int steps) {
    job.game = game;
    job.step = 0;
    job.steps = steps;
    prepareTransfer();
}

void loadScores(void) { startJob(CLASSIC, LOAD_STEPS); }

void saveScores(GameType game) { startJob(game, SAVE_STEPS); }

void updateSaveKey(void) {
    if (!transferring())
        return;
    if (!transfer.writes) {
        __builtin_memcpy(halfOfRecord(), transfer.bytes, TRANSFER_BYTES);
        if (job.step & SECOND_HALF && record.check == checkValue())
            mergeRecord();
    }
    job.step++;
    if (job.step < job.steps)
        prepareTransfer();
    else if (job.steps == LOAD_STEPS && job.game + 1 < GAMES)
        startJob(job.game + 1, LOAD_STEPS);
    else
        job.steps = 0;
}
