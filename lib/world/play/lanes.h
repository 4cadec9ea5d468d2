// Changing lanes: the one way into the lane log, which also tells traders and players.
#ifndef ORRERY_WORLD_PLAY_LANES_H
#define ORRERY_WORLD_PLAY_LANES_H

#include "world/state/world.h"

static inline LaneState lane_now(const World *world, uint32_t lane) {
    return lane_state_at(&world->lanes, world->galaxy, lane, world->tick);
}

// A change of a lane, now, to the state that it has already.
static inline LaneChange no_change(const World *world, uint32_t lane) {
    return (LaneChange){world->tick, lane, lane_now(world, lane)};
}

// Makes room for `count` changes like `change`, which must follow in this tick. False if memory
// runs out.
bool lanes_reserve(World *world, const LaneChange *change, uint32_t count);
// Every player must be settled afterwards.
void lanes_change(World *world, const LaneChange *changes, uint32_t count);

#endif
