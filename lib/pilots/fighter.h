// Picking fights with warships, and seeing them through.
#ifndef ORRERY_PILOTS_FIGHTER_H
#define ORRERY_PILOTS_FIGHTER_H

#include "cockpit.h"

// A strategy for between fights: it mends and arms its ships, and then pursues the objectives.
bool campaign(Cockpit *cockpit);

// Starts a fight or goes on with one, and returns whether it is in one.
bool fight(Cockpit *cockpit);
// It looks for a fight on each whole second.
uint64_t ticks_until_lookout(const Cockpit *cockpit);

#endif
