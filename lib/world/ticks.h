// Finds the ticks that have work, and does it in order.
#ifndef ORRERY_WORLD_TICKS_H
#define ORRERY_WORLD_TICKS_H

#include "world/state/world.h"

// Fails with ORR_OUT_OF_MEMORY or ORR_CANCELLED, and leaves the message to the caller.
orr_status ticks_run(World *world, uint64_t ticks, orr_progress_hook progress);

#endif
