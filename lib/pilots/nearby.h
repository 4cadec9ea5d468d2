// The systems that a player's open lanes lead to, nearest first, with danger counted as distance.
#ifndef ORRERY_PILOTS_NEARBY_H
#define ORRERY_PILOTS_NEARBY_H

#include "cockpit.h"

enum { MOST_NEARBY = 256 };

typedef struct Stop {
    orr_id system;
    orr_id first; // the first system on the way there, or 0 for the ship's own
    double legs;  // the jumps, each lengthened by its danger
} Stop;

typedef struct Nearby {
    Stop stops[MOST_NEARBY];
    size_t settled, count;
} Nearby;

void nearby_start(Nearby *nearby, const Cockpit *cockpit);
// NULL when no more can be reached, or there is no room for more.
const Stop *nearby_next(Nearby *nearby, Cockpit *cockpit);

orr_id far_end(const orr_chart_lane *lane, orr_id system);

// The first system on the way to `system`, however far that is, or 0 if no way is known.
orr_id first_toward(Cockpit *cockpit, orr_id system);

#endif
