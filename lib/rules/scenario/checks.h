// Holds a scenario to what a generated galaxy promises.
#ifndef ORRERY_RULES_SCENARIO_CHECKS_H
#define ORRERY_RULES_SCENARIO_CHECKS_H

#include "rules/key.h"
#include "rules/rules.h"

// The stars and lanes. It also finds the loops.
orr_status check_scenario_map(Scenario *scenario, Check *check);
// What one system holds, once the map is known to be sound.
orr_status check_scenario_objects(const Scenario *scenario, uint32_t system, Check *check);

#endif
