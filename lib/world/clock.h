// Sets a world's clock.
#ifndef ORRERY_WORLD_CLOCK_H
#define ORRERY_WORLD_CLOCK_H

#include "world/state/world.h"

// Puts the clock at `tick` without running anything. The world has its rules and modules.
void world_set_clock(World *world, int64_t tick);

#endif
