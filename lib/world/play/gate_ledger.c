#include "world/play/gate_ledger.h"

#include "base/random.h"
#include "world/play/lanes.h"
#include "world/state/ships.h"

#define SECRETS PURPOSE('s', 'e', 'c', 'r')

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

// `breakage` is 0 for a gate that was broken from the start, and differs for each that follows.
static Assembly blank_assembly(const World *world, LaneEnd end, uint64_t breakage) {
    const Random random = random_stream(world->history_seed.key, SECRETS, key_of(end));
    return (Assembly){.end = key_of(end), .secret = random_at(random.state, breakage)};
}

Assembly gate_assembly(const World *world, LaneEnd end) {
    const Assembly *kept = table_find(&world->assemblies, key_of(end));
    return kept ? *kept : blank_assembly(world, end, 0);
}

static bool has_had_work(const World *world, LaneEnd end) {
    const Assembly *assembly = table_find(&world->assemblies, key_of(end));
    return gate_ore_delivered(world, end) > 0 || (assembly && assembly_is_begun(assembly));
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
        if (has_had_work(world, gate_end(world->galaxy, system, FIRST_GATE_SLOT + gate)))
            gates |= 1U << gate;
    return gates;
}

bool gate_reserve_among(World *world, LaneEnd end, uint32_t count) {
    const Allocator *allocator = &world->host.allocator;
    const LaneChange change = no_change(world, end.lane);
    if (workshop_is_on(world->rules) &&
        !table_reserve(&world->assemblies, allocator, (uint64_t)world->assemblies.count + count))
        return false;
    return table_reserve(&world->repairs, allocator, world->repairs.count + 1U) &&
           lanes_reserve(world, &change, count);
}

bool gate_reserve(World *world, LaneEnd end) {
    return gate_reserve_among(world, end, 1);
}

static void change_state(World *world, LaneEnd end, uint32_t state) {
    LaneChange change = no_change(world, end.lane);
    const LaneState before = change.state;
    change.state =
        lane_state(before.danger, before.decreed, with_gate_state(before.gates, end.side, state));
    if (change.state.gates != before.gates) lanes_change(world, &change, 1);
}

void gate_mend(World *world, LaneEnd end) {
    table_remove(&world->assemblies, key_of(end));
    change_state(world, end, ORR_GATE_STATE_DORMANT);
}

void gate_add_ore(World *world, LaneEnd end, int32_t ore) {
    Repair *repair = table_put(&world->repairs, key_of(end));
    repair->ore += ore;
    if (repair->ore == world->rules->gates.ore && !workshop_is_on(world->rules))
        gate_mend(world, end);
}

void gate_set_state(World *world, LaneEnd end, uint32_t state) {
    table_remove(&world->repairs, key_of(end));
    table_remove(&world->assemblies, key_of(end));
    if (state == ORR_GATE_STATE_BROKEN && workshop_is_on(world->rules))
        *(Assembly *)table_put(&world->assemblies, key_of(end)) =
            blank_assembly(world, end, (uint64_t)world->tick + 1);
    change_state(world, end, state);
}

static uint32_t state_by_key(const World *world, uint32_t key) {
    return gate_state(world, (LaneEnd){key / 2, key % 2});
}

static bool is_possible(const World *world, const Repair *repair) {
    const int32_t needed = world->rules->gates.ore;
    const uint32_t state = state_by_key(world, repair->end);
    if (state != ORR_GATE_STATE_BROKEN)
        return state == ORR_GATE_STATE_DORMANT && repair->ore == needed;
    return repair->ore > 0 && repair->ore < needed + workshop_is_on(world->rules);
}

static void walk_assemblies(World *world, Codec *codec) {
    table_walk_keys(&world->assemblies, &world->host.allocator, 2 * world->galaxy->lane_count,
                    codec);
    for (uint32_t i = 0; i < world->assemblies.count && codec_ok(codec); i++) {
        Assembly *assembly = table_at(&world->assemblies, i);
        assembly_walk(assembly, &world->rules->workshop, codec);
        codec_require(codec, state_by_key(world, assembly->end) == ORR_GATE_STATE_BROKEN,
                      "a gate that isn't broken has an assembly");
    }
}

void gate_ledger_walk(World *world, Codec *codec) {
    table_walk_keys(&world->repairs, &world->host.allocator, 2 * world->galaxy->lane_count, codec);
    for (uint32_t i = 0; i < world->repairs.count && codec_ok(codec); i++) {
        Repair *repair = table_at(&world->repairs, i);
        CODEC(codec, repair->ore);
        codec_require(codec, is_possible(world, repair), "a gate's repair is impossible");
    }
    if (workshop_is_on(world->rules)) walk_assemblies(world, codec);
}
