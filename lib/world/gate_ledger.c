#include "world/gate_ledger.h"

#include "world/lane_changes.h"
#include "world/ships.h"

static uint32_t key_of(LaneEnd end) {
    return 2 * end.lane + end.side;
}

uint32_t gate_state(const World *world, LaneEnd end) {
    return gate_state_on(lane_now(world, end.lane).gates, end.side);
}

int32_t gate_ore_delivered(const World *world, LaneEnd end) {
    const Repair *repair = table_find(&world->repairs, key_of(end));
    return repair ? repair->ore : 0;
}

int32_t gate_ore_missing(const World *world, LaneEnd end) {
    if (gate_state(world, end) != ORR_GATE_STATE_BROKEN) return 0;
    return world->rules->gates.ore - gate_ore_delivered(world, end);
}

static uint32_t gates_worked_on(const World *world, uint32_t system) {
    uint32_t gates = 0;
    for (uint32_t player = 0; player < world->players.count; player++)
        EACH_SHIP (ship, &world->players.items[player])
            if (ship->system == system && ship_is_repairing(ship)) gates |= gate_bit(ship->target);
    return gates;
}

uint32_t gates_under_repair(const World *world, uint32_t system) {
    uint32_t gates = world->agenda.next_repair == INT64_MAX ? 0 : gates_worked_on(world, system);
    for (uint32_t gate = 0; gate < galaxy_gate_count(world->galaxy, system); gate++)
        if (gate_ore_delivered(world, gate_end(world->galaxy, system, FIRST_GATE_SLOT + gate)))
            gates |= 1U << gate;
    return gates;
}

bool gate_reserve(World *world, LaneEnd end) {
    const LaneChange change = no_change(world, end.lane);
    return table_reserve(&world->repairs, &world->host.allocator, world->repairs.count + 1U) &&
           lanes_reserve(world, &change, 1);
}

static void change_state(World *world, LaneEnd end, uint32_t state) {
    LaneChange change = no_change(world, end.lane);
    const LaneState before = change.state;
    change.state =
        lane_state(before.danger, before.decreed, with_gate_state(before.gates, end.side, state));
    if (change.state.gates != before.gates) lanes_change(world, &change, 1);
}

void gate_add_ore(World *world, LaneEnd end, int32_t ore) {
    Repair *repair = table_put(&world->repairs, key_of(end));
    repair->ore += ore;
    if (repair->ore == world->rules->gates.ore) change_state(world, end, ORR_GATE_STATE_DORMANT);
}

void gate_set_state(World *world, LaneEnd end, uint32_t state) {
    if (table_find(&world->repairs, key_of(end))) table_remove(&world->repairs, key_of(end));
    change_state(world, end, state);
}

static bool is_possible(const World *world, const Repair *repair) {
    const int32_t needed = world->rules->gates.ore;
    const uint32_t state = gate_state(world, (LaneEnd){repair->end / 2, repair->end % 2});
    return repair->ore > 0 && repair->ore <= needed &&
           state == (repair->ore < needed ? ORR_GATE_STATE_BROKEN : ORR_GATE_STATE_DORMANT);
}

void gate_ledger_walk(World *world, Codec *codec) {
    table_walk_keys(&world->repairs, &world->host.allocator, 2 * world->galaxy->lane_count, codec);
    for (uint32_t i = 0; i < world->repairs.count && codec_ok(codec); i++) {
        Repair *repair = table_at(&world->repairs, i);
        CODEC(codec, repair->ore);
        codec_require(codec, is_possible(world, repair), "a gate's repair is impossible");
    }
}
