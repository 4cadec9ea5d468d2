// Coming to know a system, by going there or by being told. There must be room for its record.
#ifndef ORRERY_PROGRESS_VISITS_H
#define ORRERY_PROGRESS_VISITS_H

#include "progress/state.h"

void visit_system(const Career *career, uint32_t system);
// Discovers what is near a place in a visited system, and the body in `slot` wherever it is.
void look_around(const Career *career, uint32_t system, Vec2 place, uint32_t slot);

// Discovers the body in `slot`, or all for NO_INDEX, without a visit.
void reveal_system(const Career *career, uint32_t system, uint32_t slot);

#endif
