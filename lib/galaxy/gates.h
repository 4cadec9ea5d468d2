// Where a system's gates stand.
#ifndef ORRERY_GALAXY_GATES_H
#define ORRERY_GALAXY_GATES_H

#include "galaxy/layout.h"

// Fills in the gates of a layout that has its sites.
void place_gates(const Galaxy *galaxy, uint32_t system, Layout *layout);

#endif
