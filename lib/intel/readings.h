// When a player has read each port's ledger, as a Table of Readings.
#ifndef ORRERY_INTEL_READINGS_H
#define ORRERY_INTEL_READINGS_H

#include "base/table.h"
#include "economy/state.h"

enum { MAX_READINGS = 8 };

// The ledger was complete for these steps. The ships of one step are entered by slot, so a full
// ledger may have dropped some of its first step's.
typedef struct Reading {
    Step from, until;
    uint32_t first_slot; // of those that it still had
} Reading;

typedef struct Readings {
    uint32_t port, count;
    Reading items[MAX_READINGS]; // oldest first, and at least one
} Readings;

// There must be room for one more port.
void readings_add(Table *ledgers, const Economy *economy, uint32_t port, Step now);
// Drops the ports that were last read before `oldest`.
void readings_prune(Table *ledgers, Step oldest);

void readings_walk(Table *ledgers, const Economy *economy, Step now, Codec *codec);

#endif
