// Reads the spawn tables for each theatre as it opens, gains a site or begins a period.
#ifndef ORRERY_WORLD_BATTLE_MUSTERS_H
#define ORRERY_WORLD_BATTLE_MUSTERS_H

#include "world/state/world.h"

// Leaves the rolls for a tick in the combat, before the clock has moved. False for want of memory.
bool musters_roll(World *world, int64_t tick);
// Makes their packs, before the players' turns. There must be room.
void musters_run(World *world);

#endif
