// Where a system's derelict lies.
#ifndef ORRERY_GALAXY_DERELICT_H
#define ORRERY_GALAXY_DERELICT_H

#include "galaxy/bodies.h"

// A quick test, which all that have one pass, and few others.
bool may_have_derelict(const Galaxy *galaxy, uint32_t system);
// Adds it, if there is one, after all the other bodies.
void add_derelict(const Galaxy *galaxy, uint32_t system, uint32_t planet_count, Bodies *bodies);

#endif
