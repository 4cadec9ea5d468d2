// Tells players of a fight, and of no ship that they can't see.
#ifndef ORRERY_WORLD_BATTLE_EVENTS_H
#define ORRERY_WORLD_BATTLE_EVENTS_H

#include "combat/tactics.h"
#include "world/state/world.h"

// Tells the owner of the pack's target.
void tell_deed(World *world, const Pack *pack, Deed deed);
void tell_hit(World *world, uint32_t system, const Hit *hit);
// A warship or a trader has been destroyed.
void tell_wreck(World *world, uint32_t system, const Fighter *wreck);

#endif
