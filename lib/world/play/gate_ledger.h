// The states of gates, and the ore and assembly that broken ones have had.
#ifndef ORRERY_WORLD_PLAY_GATE_LEDGER_H
#define ORRERY_WORLD_PLAY_GATE_LEDGER_H

#include "world/state/world.h"

// An orr_gate_state.
uint32_t gate_state(const World *world, LaneEnd end);
int32_t gate_ore_delivered(const World *world, LaneEnd end);
// 0 unless the gate is broken.
int32_t gate_ore_missing(const World *world, LaneEnd end);

static inline bool workshop_is_on(const Rules *rules) {
    return rules->gates.enabled && rules->workshop.enabled;
}

// For a broken gate, with the workshop on.
Assembly gate_assembly(const World *world, LaneEnd end);

// A gate_bit for each gate of a system that has had ore or assembly and doesn't work yet, or that a
// ship is working on.
uint32_t gates_under_repair(const World *world, uint32_t system);

// The changes come in two halves. The first is false if memory runs out, and every player must be
// settled after the second.
bool gate_reserve(World *world, LaneEnd end);
// The same for one of `count` gates that change together.
bool gate_reserve_among(World *world, LaneEnd end, uint32_t count);
// With the last that it needs, the gate becomes dormant, unless the workshop is on.
void gate_add_ore(World *world, LaneEnd end, int32_t ore);
// Makes dormant a gate that has all its ore.
void gate_mend(World *world, LaneEnd end);
// Forgets all work on the gate.
void gate_set_state(World *world, LaneEnd end, uint32_t state);

// To load, it needs the lanes.
void gate_ledger_walk(World *world, Codec *codec);

#endif
