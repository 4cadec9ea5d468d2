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
    uint8_t good, group;
} Plan;

// It fills one cache line.
typedef struct Trader {
    int64_t credits, cargo_cost;
    Plan plan;
    Fate fate;
    uint32_t generation; // goes up with each ship that takes over the slot
    uint32_t trip;
    uint32_t page; // in the logbook, from 1, or 0; it affects nothing that the trader does
} Trader;

// When and where a trip ends. These are all the queue there is: each window scans them.
typedef struct Due {
    Step step; // NEVER for a vacant slot
    uint32_t system;
} Due;

// Each system has a ring of the traders bound for it, in no particular order. The systems' own
// places come first, and then the traders'.
typedef struct Inbound {
    uint32_t previous, next;
} Inbound;

typedef struct Traders {
    Block block;
    uint32_t systems, slots, capacity;
    Trader *items;
    Due *dues;
    Inbound *inbound;
    uint64_t *order, *spare_order; // scratch for sorting a window's docks
} Traders;

// Keeps the traders there are. On failure nothing changes.
bool traders_reserve(Traders *traders, const Allocator *allocator, uint32_t capacity);
void traders_clear(Traders *traders);
// There must be room.
void traders_copy(Traders *traders, const Traders *source);
void traders_walk(Traders *traders, const Atlas *atlas, const Allocator *allocator, Step now,
                  Codec *codec);

void plan_walk(Plan *plan, const Atlas *atlas, Step now, Codec *codec);
void fate_walk(Fate *fate, Codec *codec);

// Enters a trader in the ring of the system that it is due in.
static inline void inbound_join(Traders *traders, uint32_t slot) {
    Inbound *ring = traders->inbound;
    const uint32_t system = traders->dues[slot].system, place = traders->systems + slot;
    ring[place] = (Inbound){system, ring[system].next};
    ring[ring[system].next].previous = place;
    ring[system].next = place;
}

static inline void inbound_leave(Traders *traders, uint32_t slot) {
    const Inbound place = traders->inbound[traders->systems + slot];
    traders->inbound[place.previous].next = place.next;
    traders->inbound[place.next].previous = place.previous;
}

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
static inline uint64_t trader_key(uint64_t identity_key, orr_id id) {
    return random_at(identity_key, id);
}

static inline uint32_t next_generation(uint32_t generation) {
    return (generation + 1) & ID_DETAIL_MASK;
}

#endif
