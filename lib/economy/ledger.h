// Each port's record of the last few ships that docked there.
#ifndef ORRERY_ECONOMY_LEDGER_H
#define ORRERY_ECONOMY_LEDGER_H

#include "economy/atlas.h"

typedef struct Arrival {
    uint32_t trader, generation;
    Step step;
    uint16_t quantity; // 0 for a ship that came empty
    uint8_t good;
} Arrival;

typedef struct LedgerPlace {
    uint8_t count, next;
} LedgerPlace;

typedef struct Ledgers {
    uint32_t port_count, length;
    Arrival *arrivals;   // a ring for each port
    LedgerPlace *places; // by port
} Ledgers;

void ledgers_lay_out(Ledgers *ledgers, const Atlas *atlas, Block *block);
void ledgers_walk(Ledgers *ledgers, const Atlas *atlas, Step now, Codec *codec);

static inline void ledger_record(Ledgers *ledgers, uint32_t port, Arrival arrival) {
    LedgerPlace *place = &ledgers->places[port];
    ledgers->arrivals[(size_t)port * ledgers->length + place->next] = arrival;
    place->next = place->next + 1U < ledgers->length ? (uint8_t)(place->next + 1) : 0;
    place->count = (uint8_t)(place->count + (place->count < ledgers->length));
}

static inline uint32_t ledger_count(const Ledgers *ledgers, uint32_t port) {
    return ledgers->places[port].count;
}

// Entries count from the oldest.
Arrival *ledger_entry(const Ledgers *ledgers, uint32_t port, uint32_t entry);

// The first step from which on no arrival has been dropped.
Step ledger_complete_since(const Ledgers *ledgers, uint32_t port);

#endif
