// One tick of the fighting in one system.
#ifndef ORRERY_WORLD_BATTLE_BATTLE_H
#define ORRERY_WORLD_BATTLE_BATTLE_H

#include "world/state/world.h"

// Marks in `shaken` the players who must be settled, as a ship of theirs has been stopped or lost.
void battle_run(World *world, Flashpoint *spot, bool shaken[MAX_PLAYERS]);

#endif
