// The turns of a player's fleet ships, which come after their flagship's, by place.
#ifndef ORRERY_WORLD_DUTY_FLEET_H
#define ORRERY_WORLD_DUTY_FLEET_H

#include "world/state/world.h"

// Comes before a tick in which the fleet has work. False for want of memory.
bool fleet_plan(World *world, uint32_t player);
// Runs the ships that have work in this tick. Returns whether the player must be settled, which
// the routine of standing orders doesn't call for.
bool fleet_run(World *world, uint32_t player);
// Follows a command, or such a turn. With `refit`, the ships that are flown look at their
// surroundings again. Those on schedules heed only the Player's own flag, and so no change to a
// lane that has yet to be heard of.
void fleet_settle(World *world, uint32_t player, bool refit);

// To load, it needs the lanes and the player's progress.
void fleet_walk(World *world, uint32_t player, Codec *codec);

#endif
