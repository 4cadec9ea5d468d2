// The ways from one system to those around it, by the lanes as a player knows them. Each has the
// fewest jumps, and of those the least danger.
#ifndef ORRERY_INTEL_WAYS_H
#define ORRERY_INTEL_WAYS_H

#include "galaxy/route.h"

typedef struct Way {
    uint32_t system, jumps;
    uint32_t danger;    // the sum over its lanes
    double seconds;     // spent in them
    double safe_chance; // that a cargo gets through
} Way;

typedef struct Ways {
    Way *items; // nearest first
    uint32_t count, capacity;
} Ways;

typedef struct WayQuery {
    uint32_t from;
    uint32_t goal; // the search ends at this system, unless it is NO_INDEX
    uint32_t most; // or at this many systems
    LaneReader lanes;
} WayQuery;

// Replaces what `ways` held. False if memory runs out.
bool ways_find(Ways *ways, const Galaxy *galaxy, const WayQuery *query, const Allocator *allocator);

#endif
