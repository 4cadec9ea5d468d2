// What can befall a ship in a lane.
#ifndef ORRERY_GALAXY_HAZARD_H
#define ORRERY_GALAXY_HAZARD_H

#include "galaxy/galaxy.h"

typedef enum Hazard { HAZARD_DESTROYED, HAZARD_CARGO_LOST, HAZARD_DELAYED, HAZARD_NONE } Hazard;

// Each hazard's chance for one unit of a lane's danger.
typedef struct HazardOdds {
    double destroyed, cargo_lost, delayed;
} HazardOdds;

static inline HazardOdds hazard_odds(const HazardRules *rules) {
    const double unit = rules->enabled ? 1.0 / DANGER_SCALE : 0;
    return (HazardOdds){rules->destroyed * unit, rules->cargo_lost * unit, rules->delayed * unit};
}

// The outcome of a crossing, for `luck` drawn from [0, 1).
static inline Hazard hazard_met(const HazardOdds *odds, uint16_t danger, double luck) {
    const double fatal = odds->destroyed * danger;
    const double costly = fatal + odds->cargo_lost * danger;
    const double slow = costly + odds->delayed * danger;
    return (Hazard)((luck >= fatal) + (luck >= costly) + (luck >= slow));
}

// The chance that a cargo gets through.
static inline double hazard_safe_chance(const HazardOdds *odds, uint16_t danger) {
    return 1 - (odds->destroyed + odds->cargo_lost) * danger;
}

#endif
