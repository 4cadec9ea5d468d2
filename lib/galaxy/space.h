// Places in the one space that all systems share, as each system measures them.
#ifndef ORRERY_GALAXY_SPACE_H
#define ORRERY_GALAXY_SPACE_H

#include "galaxy/galaxy.h"

// What to add to a place in one system, to have the same place in another.
Vec2 shift_between(const Galaxy *galaxy, uint32_t from, uint32_t to);

// The star nearest to a place in the system `own`, besides that system's, or NO_INDEX if none is
// within `*distance` px. That becomes the distance to it.
uint32_t nearest_other_star(const Galaxy *galaxy, uint32_t own, Vec2 place, double *distance);

#endif
