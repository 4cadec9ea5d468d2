// The rules of the roster and the jump network.
#ifndef ORRERY_RULES_GALAXY_H
#define ORRERY_RULES_GALAXY_H

#include "rules/content.h"

enum {
    MAX_SYSTEMS = 10000000,
    MAX_GATES = 8, // in one system, whatever the rules' cap
    MAX_CLUSTERS = MAX_GATES + 2
};

// No lane passes this near to a third star, in minimum spacings.
#define LANE_CLEARANCE 0.25

typedef enum HomePlace {
    HOME_SOUTH_EAST,
    HOME_SOUTH_WEST,
    HOME_NORTH_EAST,
    HOME_NORTH_WEST,
    HOME_CENTRE,
    HOME_RANDOM
} HomePlace;

typedef struct DangerRules {
    double near_mean, far_mean;
} DangerRules;

typedef struct CrossingRules {
    double typical_seconds, typical_length;
    double min_seconds, max_seconds;
} CrossingRules;

typedef struct GalaxyRules {
    int32_t systems;
    int32_t home; // a HomePlace
    double loop_lanes;
    int32_t gate_cap;
    double barren_share;
    DangerRules danger;
    CrossingRules crossing;
    double route_speed;
} GalaxyRules;

extern const struct Section galaxy_section;

#endif
