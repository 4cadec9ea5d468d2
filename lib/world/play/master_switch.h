// The master switch. Its gates are those that the scenario starts with dead.
#ifndef ORRERY_WORLD_PLAY_MASTER_SWITCH_H
#define ORRERY_WORLD_PLAY_MASTER_SWITCH_H

#include "world/state/world.h"

orr_master_switch switch_report(const World *world);
bool switch_is_at_dock_of(const World *world, const Ship *ship);

// Every player must be settled after a throw.
void switch_throw(World *world, const Ship *ship);
void switch_hold(World *world, const Ship *ship);
// Does nothing unless the ship holds it.
void switch_release(World *world, const Ship *ship);

static inline int64_t switch_next_due(const MasterSwitch *master) {
    return master->holder ? master->resets_at : INT64_MAX;
}

// Puts its gates back as they began, after which every player must be settled. If memory runs out
// it returns false, and changes nothing.
bool switch_reset(World *world);

// To load, it needs the ships.
void switch_walk(World *world, Codec *codec);

#endif
