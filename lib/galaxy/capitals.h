// Where the factions' capitals are, and which of them are nearest to a place on the map.
#ifndef ORRERY_GALAXY_CAPITALS_H
#define ORRERY_GALAXY_CAPITALS_H

#include "base/maths.h"
#include "rules/factions.h"

struct Galaxy;

// Those of the first `count` factions. A galaxy with too few systems leaves the last without.
typedef struct Capitals {
    uint32_t count;
    uint32_t systems[MAX_FACTIONS];
    Vec2 places[MAX_FACTIONS];
} Capitals;

typedef struct NearestCapital {
    uint32_t faction; // NO_INDEX if there is none
    double distance_squared;
} NearestCapital;

// Fills in the capitals of a galaxy that has its stars and knows which are barren.
void place_capitals(struct Galaxy *galaxy);

// The capital nearest to a system, other than that of the faction `except`.
NearestCapital nearest_capital(const struct Galaxy *galaxy, uint32_t system, uint32_t except);

// The faction whose territory a system is in, or NO_INDEX. It is cheap enough for a whole map.
uint32_t territory_of(const struct Galaxy *galaxy, uint32_t system);

#endif
