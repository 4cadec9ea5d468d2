// The traders, each with its filed plan and that plan's hidden outcome.
#ifndef ORRERY_ECONOMY_TRADERS_H
#define ORRERY_ECONOMY_TRADERS_H

#include "base/id.h"
#include "economy/voyage.h"

// The routes and dangers are not stored: the origin's survey as of `filed` gives them again.
typedef struct Plan {
    uint32_t origin, destination;
    Step filed;
    int32_t expected; // what it adds to the destination's pending cargo
    uint16_t quantity;
    uint8_t good;
} Plan;

// It fills one cache line.
typedef struct Trader {
    int64_t credits, cargo_cost;
    Plan plan;
    Fate fate;
    uint32_t generation; // goes up with each ship that takes over the slot
    uint32_t trip;
    uint32_t group;
} Trader;

// When and where a trip ends. These are all the queue there is: each window scans them.
typedef struct Due {
    Step step; // NEVER for a vacant slot
    uint32_t system;
} Due;

typedef struct Traders {
    Block block;
    uint32_t slots, capacity;
    Trader *items;
    Due *dues;
    uint64_t *order, *spare_order; // scratch for sorting a window's docks
} Traders;

// Keeps the traders there are. On failure nothing changes.
bool traders_reserve(Traders *traders, const Allocator *allocator, uint32_t capacity);
// There must be room.
void traders_copy(Traders *traders, const Traders *source);
void traders_walk(Traders *traders, const Atlas *atlas, const Allocator *allocator, Step now,
                  Codec *codec);

// NO_INDEX if the rules have no factions.
uint32_t trader_faction(const Rules *rules, uint64_t key);

// NO_INDEX unless the id is a living trader's.
uint32_t trader_of_id(const Traders *traders, orr_id id);

static inline bool slot_is_vacant(const Traders *traders, uint32_t slot) {
    return traders->dues[slot].step == NEVER;
}

static inline orr_id trader_id(const Traders *traders, uint32_t slot) {
    return id_pack(ID_TRADER, slot, traders->items[slot].generation);
}

// What a trader's names and faction are drawn from.
static inline uint64_t trader_key(const Traders *traders, uint64_t history_key, uint32_t slot) {
    return random_stream(history_key, PURPOSE('w', 'h', 'o', 'm'), trader_id(traders, slot)).state;
}

static inline uint32_t next_generation(uint32_t generation) {
    return (generation + 1) & ID_DETAIL_MASK;
}

#endif
