// Runs the fights of a tick.
#ifndef ORRERY_WORLD_TURNS_BATTLES_H
#define ORRERY_WORLD_TURNS_BATTLES_H

#include "world/state/world.h"

// Whether a tick that is being run may have a fight. A player's turn in it can start one.
static inline bool battles_are_possible(const World *world, int64_t tick) {
    return combat_next_due(&world->combat) <= tick || world->combat.flashpoints.count > 0;
}

// For such a tick, before the clock has moved. Every player must have their room too.
bool battles_reserve(World *world, int64_t tick);
// It comes after the players' turns, if the combat is due.
void battles_run(World *world);

#endif
