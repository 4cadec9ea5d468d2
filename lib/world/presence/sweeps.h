// Scanners sweep at every multiple of `fog.sweep`, to tell of contacts and to keep their records.
// A sweep passes over each system where it could find nothing new, and is skipped if that is all of
// them. Neither leaves a trace in the state.
#ifndef ORRERY_WORLD_PRESENCE_SWEEPS_H
#define ORRERY_WORLD_PRESENCE_SWEEPS_H

#include "world/state/world.h"

// The latest sweep's tick, whether or not it was skipped.
static inline int64_t last_sweep(const World *world, int64_t tick) {
    return tick - tick % world->rules->fog.sweep.ticks;
}

// The tick of the next sweep that has been called for, if there is one.
static inline int64_t sweeps_next_due(const World *world) {
    return last_sweep(world, MAX(world->next_sweep - 1, world->tick)) +
           world->rules->fog.sweep.ticks;
}

// Follows anything that may have changed a ship or a warship. `spot` is its system's, or NULL.
static inline void sweeps_wake(World *world, Flashpoint *spot) {
    if ((!spot && world->players.count == 1) || !world->rules->fog.enabled) return;
    if (spot) spot->sweep_due = world->tick;
    world->next_sweep = world->tick;
}

// The same after a ship's turn on its schedule. A newcomer has just come out of a lane.
void sweeps_note_course(World *world, Flashpoint *spot, const Ship *ship, bool newcomer);

// Follows the end of a flashpoint that had warships in sight.
static inline void sweeps_doubt_contacts(World *world, uint32_t system) {
    bracket_add(&world->doubted, system);
    world->next_sweep = world->tick;
}

// Whether a tick that is being run may end with a sweep. What happens in it can call for one.
static inline bool sweep_is_possible(const World *world, int64_t tick) {
    return (world->players.count > 1 || world->combat.flashpoints.count ||
            world->next_sweep <= tick || combat_next_due(&world->combat) <= tick) &&
           world->rules->fog.enabled && last_sweep(world, tick) == tick;
}

// In a tick with battles, it follows battles_reserve.
bool sweeps_reserve(World *world);
void sweeps_run(World *world);

// Those who see a ship destroyed keep no record of it. The system may be NO_INDEX.
void sweeps_note_wreck(World *world, orr_id ship, uint32_t system, Vec2 position);

void sweeps_walk(World *world, Codec *codec);

#endif
