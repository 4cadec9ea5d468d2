// The market that a player's ship is docked at, as it stands now.
#ifndef ORRERY_WORLD_PLAY_QUAY_H
#define ORRERY_WORLD_PLAY_QUAY_H

#include "world/state/world.h"

typedef struct Quay {
    const Tariff *tariff;
    uint32_t port;
    Party party;
    double spread; // for this player
    Shelf shelves[MAX_GOODS / BATCH];
} Quay;

// Refuses a ship that isn't docked at a port. It changes nothing in the economy.
orr_status quay_find(const World *world, const Ship *ship, Quay *quay, orr_error *error);

bool quay_is_short_of(Quay *quay, uint32_t good);

#endif
