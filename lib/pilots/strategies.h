// The ways of playing. Each makes one decision, and returns false if it has nothing to do.
#ifndef ORRERY_PILOTS_STRATEGIES_H
#define ORRERY_PILOTS_STRATEGIES_H

#include "cockpit.h"

bool explore(Cockpit *cockpit);
bool make_money(Cockpit *cockpit);
bool pursue_objectives(Cockpit *cockpit);

// The system that an objective still asks a winner to fly to, if lanes lead there, or else 0.
orr_id victory_lap(Cockpit *cockpit);
// Fills the hold with up to `units` of a good, and makes the money first if need be.
bool fetch_good(Cockpit *cockpit, uint32_t good, int64_t units);

// Keeps its own time, so it returns the ticks until its next turn.
uint64_t act_at_random(Cockpit *cockpit);

#endif
