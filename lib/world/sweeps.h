// Scanners sweep at every multiple of `fog.sweep`, to tell of contacts and to keep their records.
// A sweep that could find nothing new is skipped, which leaves no trace in the state.
#ifndef ORRERY_WORLD_SWEEPS_H
#define ORRERY_WORLD_SWEEPS_H

#include "world/world.h"

// The latest sweep's tick, whether or not it was skipped.
static inline int64_t last_sweep(const World *world, int64_t tick) {
    return tick - tick % world->rules->fog.sweep.ticks;
}

static inline bool has_strangers(const World *world) {
    return world->players.count > 1;
}

// Follows anything that may have changed a ship.
static inline void sweeps_wake(World *world) {
    if (world->next_sweep == INT64_MAX && has_strangers(world) && world->rules->fog.enabled)
        world->next_sweep = last_sweep(world, world->tick) + world->rules->fog.sweep.ticks;
}

// Whether a tick that is being run must end with a sweep.
static inline bool sweep_is_due(const World *world, int64_t tick) {
    return has_strangers(world) && world->rules->fog.enabled && last_sweep(world, tick) == tick;
}

bool sweeps_reserve(World *world);
void sweeps_run(World *world);

// Those who see a ship destroyed keep no record of it. The system may be NO_INDEX.
void sweeps_note_wreck(World *world, orr_id ship, uint32_t system, Vec2 position);

void sweeps_walk(World *world, Codec *codec);

#endif
