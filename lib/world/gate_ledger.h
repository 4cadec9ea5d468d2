// The states of gates, and the ore that broken ones have had. A gate is a system and a slot.
#ifndef ORRERY_WORLD_GATE_LEDGER_H
#define ORRERY_WORLD_GATE_LEDGER_H

#include "world/world.h"

// One end of a lane.
typedef struct LaneEnd {
    uint32_t lane, side;
} LaneEnd;

static inline LaneEnd gate_end(const Galaxy *galaxy, uint32_t system, uint32_t slot) {
    const uint32_t lane = galaxy_links(galaxy, system)[slot - FIRST_GATE_SLOT].lane;
    return (LaneEnd){lane, lane_side(galaxy, lane, system)};
}

static inline LaneEnd far_end_of(LaneEnd end) {
    return (LaneEnd){end.lane, !end.side};
}

// An orr_gate_state.
uint32_t gate_state(const World *world, LaneEnd end);
int32_t gate_ore_delivered(const World *world, LaneEnd end);
// 0 unless the gate is broken.
int32_t gate_ore_missing(const World *world, LaneEnd end);

// A gate_bit for each gate of a system that has had ore and doesn't work yet, or that a ship is
// working on.
uint32_t gates_under_repair(const World *world, uint32_t system);

// The changes come in two halves. The first is false if memory runs out, and every player must be
// settled after the second.
bool gate_reserve(World *world, LaneEnd end);
// With the last that it needs, the gate becomes dormant.
void gate_add_ore(World *world, LaneEnd end, int32_t ore);
// Forgets all work on the gate.
void gate_set_state(World *world, LaneEnd end, uint32_t state);

// To load, it needs the lanes.
void gate_ledger_walk(World *world, Codec *codec);

#endif
