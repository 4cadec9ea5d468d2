// Shots in a room, swept as they are in space.
#ifndef ORRERY_RAID_BOLTS_H
#define ORRERY_RAID_BOLTS_H

#include "raid/state.h"

// A room that is full of shots takes no more.
static inline void bolt_add(Raid *raid, Bolt bolt) {
    if (raid->live.bolt_count < MAX_BOLTS) raid->live.bolts[raid->live.bolt_count++] = bolt;
}

// Moves them all through one substep, after whatever they can hit has moved.
void bolts_fly(const Sortie *sortie);
// Removes the enemies' shots within a disc.
void bolts_clear(Raid *raid, Disc area);

#endif
