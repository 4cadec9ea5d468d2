// The orders that repair a gate, and the host's hand on its state.
#include "world/commands/flight.h"
#include "world/helm/errands.h"
#include "world/helm/gate_work.h"
#include "world/lookup/map.h"
#include "world/play/gate_ledger.h"
#include "world/play/progress.h"
#include "world/spec/choices.h"
#include "world/spec/topics.h"
#include "world/turns/gate_repairs.h"

static orr_status check_work(const World *world, const Order *order, Errand errand) {
    TRY(check_target(world, order, 1 << ORR_OBJECT_GATE, "a gate"));
    TRY(gate_check_work(world, ordered_ship(world, order), errand, target_slot(order),
                        order->result, order->error));
    return check_in_reach(world, order, target_slot(order));
}

static orr_status check_deliver(const World *world, const Order *order) {
    if (!world->economy)
        return REFUSE(order->error, ORR_MODULE_OFF,
                      "deliver_ore needs the economy, which the rules switch off");
    TRY(check_work(world, order, ERRAND_DELIVER));
    const int32_t held = ship_ore(world->rules, ordered_ship(world, order));
    if (order->command->amount <= held) return ORR_OK;
    order->result->missing = order->command->amount - held;
    return REFUSE(order->error, ORR_NOT_ENOUGH_CARGO, "the ship holds only %ld ore", (long)held);
}

static orr_status check_wake(const World *world, const Order *order) {
    return check_work(world, order, ERRAND_WAKE);
}

// Repeating an order loses none of the time spent on it.
static orr_status send(World *world, const Order *order, Errand errand) {
    const Helm helm = take_helm(world, order);
    Ship *ship = helm.ship;
    if (!ship_is_repairing(ship) || ship->errand != errand || ship->target != target_slot(order))
        errand_begin(&helm, errand, target_slot(order));
    ship->repair.ore = (int32_t)order->command->amount;
    return ORR_OK;
}

static orr_status deliver(World *world, const Order *order) {
    return send(world, order, ERRAND_DELIVER);
}

static orr_status wake(World *world, const Order *order) {
    return send(world, order, ERRAND_WAKE);
}

static orr_status check_set_state(const World *world, const Order *order) {
    Body body;
    TRY(progress_find_body(world, NO_INDEX, order->command->target, &body, order->error));
    return check_body_kind(&body, order->command->target, 1 << ORR_OBJECT_GATE, "a gate",
                           order->error);
}

static orr_status set_state(World *world, const Order *order) {
    const uint32_t system = id_index(order->command->target, ID_OBJECT);
    const LaneEnd end = gate_end(world->galaxy, system, target_slot(order));
    if (!gate_reserve(world, end)) return OUT_OF_MEMORY(order->error, "a lane's history");
    gate_set_state(world, end, order->command->option);
    repairs_call_off(world);
    return ORR_OK;
}

#define GATE(doc) ARGUMENT("target", target, ID, doc, .required = true)

const CommandSpec gate_commands[] = {
    {METHOD(ORR_DELIVER_ORE, "deliver_ore",
            "Flies to a broken gate and unloads ore. With all that it needs, and no workshop, it "
            "is dormant.",
            .module = MODULE_GATES,
            .parameters = FIELDS(GATE("A discovered gate that is broken."),
                                 ARGUMENT("amount", amount, I64,
                                          "The most to unload, or else all that the gate needs.",
                                          .max = INT32_MAX),
                                 ACTING_SHIP)),
     .targets = TARGETS_DISCOVERED, .check = check_deliver, .run = deliver},
    {METHOD(ORR_WAKE_GATE, "wake_gate",
            "Flies to a dormant gate, and dwells there until the handshake makes it operational.",
            .module = MODULE_GATES,
            .parameters = FIELDS(GATE("A discovered gate that is dormant."), ACTING_SHIP)),
     .targets = TARGETS_DISCOVERED, .check = check_wake, .run = wake},
    {METHOD(ORR_SET_GATE_STATE, "inspect.set_gate_state",
            "Sets the state of one end of a lane, and forgets all work on it.",
            .module = MODULE_GATES,
            .parameters = FIELDS(ARGUMENT("gate", target, ID, "The gate.", .required = true),
                                 ARGUMENT("state", option, ENUM, "Its new state.",
                                          .choices = &gate_state_choices, .required = true))),
     .check = check_set_state, .run = set_state},
    END_OF_SPECS,
};
