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
    return world->players.count > 1 || world->combat.packs.count > 0;
}

// Calls for the next sweep, even if the last stranger has just gone.
static inline void sweeps_force(World *world) {
    if (!world->rules->fog.enabled) return;
    const int64_t next = last_sweep(world, world->tick) + world->rules->fog.sweep.ticks;
    world->next_sweep = MIN(world->next_sweep, next);
}

// Follows anything that may have changed a ship.
static inline void sweeps_wake(World *world) {
    if (has_strangers(world)) sweeps_force(world);
}

// Whether a tick that is being run must end with a sweep. Warships may appear during it.
static inline bool sweep_is_due(const World *world, int64_t tick) {
    return (has_strangers(world) || world->next_sweep <= tick || world->combat.due <= tick) &&
           world->rules->fog.enabled && last_sweep(world, tick) == tick;
}

// In a tick with battles, it follows battles_reserve.
bool sweeps_reserve(World *world);
void sweeps_run(World *world);

// Those who see a ship destroyed keep no record of it. The system may be NO_INDEX.
void sweeps_note_wreck(World *world, orr_id ship, uint32_t system, Vec2 position);

void sweeps_walk(World *world, Codec *codec);

#endif
