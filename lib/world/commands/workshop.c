// Assembling and testing a broken gate. Both take no time, so any number of players can share one.
#include "world/commands/flight.h"
#include "world/play/gate_ledger.h"
#include "world/play/progress.h"
#include "world/presence/sight.h"
#include "world/spec/topics.h"
#include "world/state/tell.h"
#include "world/turns/turns.h"

static LaneEnd ordered_end(const World *world, const Order *order) {
    return gate_end(world->galaxy, ordered_ship(world, order)->system, target_slot(order));
}

static orr_status check_at_gate(const World *world, const Order *order) {
    const Ship *ship = ordered_ship(world, order);
    Scene spare;
    const Body *gate = scene_body(scene_of(world, ship, &spare), target_slot(order));
    const double reach = gate->radius + world->rules->ship.radius + world->rules->workshop.reach;
    const double gap = vec_distance(ship_position(ship, world->tick), gate->position) - reach;
    if (gap <= 0) return ORR_OK;
    order->result->missing = (int64_t)ceil(gap);
    return REFUSE(order->error, ORR_NOT_AT_GATE,
                  "the ship is %lld px too far from the gate: approach it",
                  (long long)order->result->missing);
}

static orr_status check_broken(const World *world, const Order *order) {
    TRY(check_target(world, order, 1 << ORR_OBJECT_GATE, "a gate"));
    const uint32_t state = gate_state(world, ordered_end(world, order));
    if (state == ORR_GATE_STATE_BROKEN) return check_at_gate(world, order);
    return REFUSE(order->error,
                  state == ORR_GATE_STATE_DORMANT ? ORR_GATE_DORMANT : ORR_ALREADY_DONE,
                  "this gate is %s, and needs no assembly", gate_state_names[state]);
}

static orr_status check_assemble(const World *world, const Order *order) {
    const orr_command *command = order->command;
    const AssemblyStage *stage = &world->rules->workshop.stages.items[command->item - 1];
    if (stage->kind == STAGE_TEST)
        return REFUSE(order->error, ORR_INVALID_ARGUMENT, "%s has no parts: test_gate runs it",
                      stage->entry.key);
    if (command->option > stage_parts(stage))
        return REFUSE(order->error, ORR_INVALID_ARGUMENT, "the parts of %s run from 1 to %u",
                      stage->entry.key, (unsigned)stage_parts(stage));
    if (command->amount > stage_most(stage))
        return REFUSE(order->error, ORR_INVALID_ARGUMENT, "the settings of %s run from 0 to %u",
                      stage->entry.key, (unsigned)stage_most(stage));
    return check_broken(world, order);
}

static orr_status check_test(const World *world, const Order *order) {
    TRY(check_broken(world, order));
    order->result->missing = gate_ore_missing(world, ordered_end(world, order));
    if (order->result->missing == 0) return ORR_OK;
    return REFUSE(order->error, ORR_GATE_BROKEN,
                  "this gate needs %lld more ore before it can be tested",
                  (long long)order->result->missing);
}

// NULL if memory runs out.
static Assembly *open_assembly(World *world, LaneEnd end) {
    if (!gate_reserve(world, end)) return NULL;
    const Assembly assembly = gate_assembly(world, end);
    Assembly *kept = table_put(&world->assemblies, assembly.end);
    *kept = assembly;
    return kept;
}

static void tell_those_present(World *world, const Order *order, orr_event event) {
    const Ship *ship = ordered_ship(world, order);
    event.target = order->command->target;
    for (uint32_t player = 0; player < world->players.count; player++) {
        if (!is_present(world, player, ship->system) ||
            !progress_knows(world, player, ship->system, target_slot(order)))
            continue;
        const bool seen =
            sight_reaches(world, player, ship->system, ship_position(ship, world->tick));
        event.ship = seen ? ship->id : 0;
        tell_player(world, player, event);
    }
}

static orr_status assemble(World *world, const Order *order) {
    const orr_command *command = order->command;
    const uint32_t part = MAX(command->option, 1);
    Assembly *assembly = open_assembly(world, ordered_end(world, order));
    if (!assembly) return OUT_OF_MEMORY(order->error, "a gate's assembly");
    if (assembly_set(assembly, &world->rules->workshop, command->item - 1, part - 1,
                     (uint32_t)command->amount))
        tell_those_present(
            world, order,
            (orr_event){.kind = ORR_EVENT_PART_SET, .item = command->item, .amount = part});
    return ORR_OK;
}

// The faults come as an event, because a check would give a result away without a test.
static orr_status test(World *world, const Order *order) {
    const LaneEnd end = ordered_end(world, order);
    Assembly *assembly = turns_reserve(world, NO_INDEX) ? open_assembly(world, end) : NULL;
    if (!assembly) return OUT_OF_MEMORY(order->error, "a gate's assembly");
    const uint32_t faults = assembly_test(assembly, &world->rules->workshop);
    tell_those_present(world, order, (orr_event){.kind = ORR_EVENT_GATE_TESTED, .item = faults});
    if (faults) return ORR_OK;
    gate_mend(world, end);
    turns_settle(world, NO_INDEX);
    return ORR_OK;
}

#define GATE                                                                                       \
    ARGUMENT("target", target, ID, "A broken gate that the ship is beside.", .required = true)

const CommandSpec workshop_commands[] = {
    {METHOD(ORR_ASSEMBLE, "assemble",
            "Sets one part of a gate. A lead takes its pin from any that had it.",
            .module = MODULE_WORKSHOP,
            .parameters = FIELDS(
                GATE,
                ARGUMENT("stage", item, ITEM, "The stage.", .catalog = ORR_CATALOG_STAGES,
                         .required = true),
                ARGUMENT("part", option, U32, "The lead or clamp, or else the first.", .min = 1,
                         .max = MAX_PARTS),
                ARGUMENT("setting", amount, I64, "Its turn, pin, tightness or weight, from 0.",
                         .required = true, .max = MAX_SETTING),
                ACTING_SHIP)),
     .targets = TARGETS_DISCOVERED, .check = check_assemble, .run = assemble},
    {METHOD(ORR_TEST_GATE, "test_gate",
            "Tests a gate that has all its ore. gate_tested names its faults.",
            .module = MODULE_WORKSHOP, .parameters = FIELDS(GATE, ACTING_SHIP)),
     .targets = TARGETS_DISCOVERED, .check = check_test, .run = test},
    END_OF_SPECS,
};
