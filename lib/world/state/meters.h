// The economy's meter, as the world works it.
#ifndef ORRERY_WORLD_STATE_METERS_H
#define ORRERY_WORLD_STATE_METERS_H

#include "economy/state.h"
#include "world/state/world.h"

static inline bool is_metering(const World *world, uint32_t meter) {
    return world->economy && world->economy->meter.on & meter;
}

// In one step a trader docks at most once, to sell and to buy. A fleet ship makes one deal.
static inline bool meter_reserve_docks(World *world) {
    Economy *economy = world->economy;
    uint64_t deals = 2ULL * economy->traders.slots;
    for (uint32_t player = 0; player < world->players.count; player++)
        deals += world->players.items[player].fleet.ships.count;
    return meter_reserve(&economy->meter, &economy->allocator, deals);
}

#endif
