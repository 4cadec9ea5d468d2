// A plan's branch tree, and the one path through it that is true.
#ifndef ORRERY_ECONOMY_VOYAGE_H
#define ORRERY_ECONOMY_VOYAGE_H

#include "base/random.h"
#include "economy/atlas.h"

// What each draw under a trip's key decides.
enum { DRAW_NOISE, DRAW_WANDER, DRAW_ROUTE, DRAW_FIRST_LANE };

// A trip's whole luck comes from this key, so looking at a trip can only reveal it.
static inline uint64_t trip_key(uint64_t history_key, uint32_t trader, uint32_t generation,
                                uint32_t trip) {
    return random_at(random_at(history_key, (uint64_t)generation << 32 | trader), trip);
}

typedef struct Branch {
    const TradeRoute *route;
    Step steps; // from filing to docking, with nothing early or late
    double probability;
} Branch;

typedef struct BranchTree {
    uint32_t count;
    Branch branches[MAX_ROUTES];
    Step earliest, latest; // the arrival window, in steps after filing
    double chance;         // that the cargo arrives
} BranchTree;

// The branches from the port `origin`, in the surveyed system, to one of its prospects.
void branch_tree_grow(BranchTree *tree, const Atlas *atlas, const Survey *survey, uint32_t origin,
                      uint32_t prospect, double caution);

// Bit n of each mask is for a route's leg n, or for the lane after it.
typedef struct Fate {
    uint32_t exposure; // the summed danger of the lanes entered
    uint16_t early, late;
    uint16_t delayed, lost;
    uint8_t branch, crossings;
    bool destroyed; // in the last lane entered
} Fate;

// In a fate's `lost`, past every lane: a player has attacked the ship.
enum { LOST_TO_ATTACK = 1 << 15 };

// `jitter` is 0 for early, 1 for on time and 2 for late.
static inline void fate_add_leg(Fate *fate, uint32_t leg, uint32_t jitter) {
    fate->early |= (uint16_t)((jitter == 0) << leg);
    fate->late |= (uint16_t)((jitter == 2) << leg);
}

static inline void fate_add_lane(Fate *fate, uint32_t lane, uint16_t danger, Hazard hazard) {
    fate->exposure += danger;
    fate->crossings++;
    fate->delayed |= (uint16_t)((hazard == HAZARD_DELAYED) << lane);
    fate->lost |= (uint16_t)((hazard == HAZARD_CARGO_LOST) << lane);
    fate->destroyed |= hazard == HAZARD_DESTROYED;
}

static inline uint32_t count_bits(uint32_t mask) {
    uint32_t count = 0;
    for (; mask; mask &= mask - 1) count++;
    return count;
}

// Returns the steps from filing to the end of the trip. A wreck's trip ends when the window closes,
// so that its replacement gives nothing away.
Step fate_draw(Fate *fate, const Atlas *atlas, const Survey *survey, const BranchTree *tree,
               uint64_t key);

#endif
