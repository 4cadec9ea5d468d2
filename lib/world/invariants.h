// What must be true of every world at every tick, checked apart from the code that keeps it so.
#ifndef ORRERY_WORLD_INVARIANTS_H
#define ORRERY_WORLD_INVARIANTS_H

#include "world/spec/spec.h"

// It fails only for want of memory. `quick` leaves out saving and loading.
orr_status world_verify(const World *world, bool quick, orr_verdict *verdict, orr_error *error);

#endif
