// What research and builds have given a player: keys, tethers, capabilities and a better ship.
#ifndef ORRERY_PROGRESS_GAINS_H
#define ORRERY_PROGRESS_GAINS_H

#include "flight/clearance.h"
#include "progress/state.h"

// A `system` of NO_INDEX means all of them, and a `site` of NO_INDEX every discovered planet.
void gain_effects(const Career *career, const Effects *effects, uint32_t system, uint32_t site);

// One key fits both gates of a lane.
bool holds_key(Knowledge known, uint32_t lane);
// For a site that is a planet.
uint32_t tether_level(Knowledge known, uint32_t system, uint32_t site);
Clearance clearance_in(Knowledge known, uint32_t system);
Outfit outfit_of(Knowledge known);

// Tethers the gate, counted from 0, that a fold has come out by.
void anchor_tether(const Career *career, uint32_t system, uint32_t gate);

#endif
