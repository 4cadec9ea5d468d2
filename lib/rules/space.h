// The rules of the one space that all systems share: the void, orbits, black holes and the fold.
#ifndef ORRERY_RULES_SPACE_H
#define ORRERY_RULES_SPACE_H

#include "rules/archetypes.h"

typedef struct SpaceRules {
    bool enabled;
    double scale; // px in a minimum spacing
} SpaceRules;

typedef struct OrbitRules {
    bool enabled;
    Duration drift_period, moon_period;
    Extent moon_radius;
    double moon_gap;
} OrbitRules;

typedef struct BlackHoleRules {
    bool enabled;
    Extent horizon;
    double well, slowest;
} BlackHoleRules;

typedef struct FoldRules {
    bool enabled;
    uint32_t capability; // NO_INDEX if every ship has the drive
    double range;        // in minimum spacings
    double energy;
    Duration charge, fall, memory;
} FoldRules;

extern const struct Section space_section, orbits_section, black_holes_section, fold_section;

#endif
