// Holds a scenario to what a generated galaxy promises.
#ifndef ORRERY_RULES_SCENARIO_CHECKS_H
#define ORRERY_RULES_SCENARIO_CHECKS_H

#include "geometry/segment.h"
#include "rules/key.h"
#include "rules/rules.h"

static inline Point star_of(const Scenario *scenario, uint32_t system) {
    const AuthoredSystem *star = &scenario->systems.items[system];
    return (Point){(float)star->x, (float)star->y};
}

// The stars and lanes. It also finds the loops.
orr_status check_scenario_map(Scenario *scenario, Check *check);
// What one system holds, once the map is known to be sound.
orr_status check_scenario_objects(const Scenario *scenario, uint32_t system, Check *check);
// Whether dead gates leave every system in reach, once all the rules are read. `has_drive` is
// whether a player can come by the fold drive.
orr_status check_scenario_access(bool has_drive, Check *check);

#endif
