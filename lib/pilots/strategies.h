// The ways of playing. Each makes one decision, and returns false if it has nothing to do.
#ifndef ORRERY_PILOTS_STRATEGIES_H
#define ORRERY_PILOTS_STRATEGIES_H

#include "cockpit.h"

bool explore(Cockpit *cockpit);
bool make_money(Cockpit *cockpit);
bool pursue_objectives(Cockpit *cockpit);

// Keeps its own time, so it returns the ticks until its next turn.
uint64_t act_at_random(Cockpit *cockpit);

#endif
