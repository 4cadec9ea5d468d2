// What the fighter buys at ports: weapons, an escort and repairs.
#ifndef ORRERY_PILOTS_ARMOURY_H
#define ORRERY_PILOTS_ARMOURY_H

#include "cockpit.h"

// At a dock, it overhauls its ships, and buys what it lacks and can well afford.
void visit_armoury(Cockpit *cockpit);
// Whether the flagship has as many weapons as it means to.
bool is_fully_armed(Cockpit *cockpit);
// Sets off for a dock in this system, if the flagship is damaged and the player can pay.
bool seek_overhaul(Cockpit *cockpit, const orr_arms *arms);

#endif
