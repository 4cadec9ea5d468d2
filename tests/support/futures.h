// Every way that a trip can go, listed one by one from the galaxy's geometry and the documented
// rules. It shares no code with the library.
#ifndef ORRERY_TESTS_FUTURES_H
#define ORRERY_TESTS_FUTURES_H

#include "support/economy.h"

enum { MOST_LANES = 3, MOST_PASSAGES = 2 * MOST_LANES + 1, MOST_ROUTES = 3 };

// The chances that the world's rules give. Times and speeds must be the defaults.
typedef struct Odds {
    double jitter, destroyed, cargo_lost, delayed;
} Odds;

// A route's passages are its legs and lanes in turn.
typedef struct Passage {
    orr_id from, to;
    orr_id system;  // 0 for a lane
    uint64_t ticks; // as planned
    double danger;
} Passage;

typedef struct Itinerary {
    uint32_t count;
    Passage passages[MOST_PASSAGES];
} Itinerary;

// A leaf of the branch tree.
typedef struct Future {
    uint32_t route, count;
    uint8_t kinds[MOST_PASSAGES];       // orr_branch_kind
    uint32_t starts[MOST_PASSAGES + 1]; // the tick of each passage, and of the end
    double prior;
    bool wrecked, robbed;
    bool possible; // as far as the player knows
} Future;

typedef struct Futures {
    orr_trader trip;
    Itinerary routes[MOST_ROUTES];
    size_t count;
    Future *items;
} Futures;

// Lists the futures of a trip that is under way. The caller frees `items`.
Futures list_futures(const orr_world *world, const orr_trader *trip, const Odds *odds);

// NULL before the ship sets out and after its trip.
const Passage *future_passage(const Futures *futures, const Future *future, uint64_t tick);
orr_trader_place future_place(const Futures *futures, const Future *future, uint64_t tick);

// 0 for a wreck.
static inline uint64_t future_docking(const Future *future) {
    return future->wrecked ? 0 : future->starts[future->count];
}

#define EACH_FUTURE(future, futures)                                                               \
    for (Future * (future) = (futures)->items; (future) < (futures)->items + (futures)->count;     \
         (future)++)

#endif
