// Throwing the master switch, and holding it to reset it.
#include "world/lookup/ship.h"
#include "world/play/master_switch.h"
#include "world/spec/topics.h"
#include "world/turns/turns.h"

static orr_status check_at_switch(const World *world, const Order *order) {
    const Ship *ship = ordered_ship(world, order);
    TRY(ship_check_present(ship, order->error));
    if (switch_is_at_dock_of(world, ship)) return ORR_OK;
    const orr_master_switch report = switch_report(world);
    return REFUSE(order->error, ORR_NOT_AT_SWITCH,
                  "the ship must be docked at %llu, in system %llu",
                  (unsigned long long)report.site, (unsigned long long)report.system);
}

static orr_status check_throw(const World *world, const Order *order) {
    const Ship *ship;
    TRY(find_ordered_ship(world, order, &ship));
    if (world->master.thrown)
        return REFUSE(order->error, ORR_ALREADY_DONE, "the switch is thrown already");
    const orr_master_switch report = switch_report(world);
    order->result->missing = report.gates_left;
    if (report.gates_left == 0) return check_at_switch(world, order);
    return REFUSE(order->error, ORR_SWITCH_UNARMED, "the switch waits for %u of its %u gates",
                  (unsigned)report.gates_left, (unsigned)report.gates);
}

static orr_status throw_switch(World *world, const Order *order) {
    if (!turns_reserve(world, NO_INDEX)) return OUT_OF_MEMORY(order->error, "the players' records");
    switch_throw(world, ordered_ship(world, order));
    turns_settle(world, NO_INDEX);
    return ORR_OK;
}

static orr_status check_hold(const World *world, const Order *order) {
    const Ship *ship;
    TRY(find_ordered_ship(world, order, &ship));
    const MasterSwitch *master = &world->master;
    if (!master->thrown)
        return REFUSE(order->error, ORR_SWITCH_NOT_THROWN,
                      "the switch can be reset only after it is thrown");
    if (world->tick < master->cools_at) {
        order->result->missing = master->cools_at - world->tick;
        return REFUSE(order->error, ORR_SWITCH_COOLING,
                      "the switch can't be reset before tick %lld", (long long)master->cools_at);
    }
    TRY(check_at_switch(world, order));
    if (!master->holder || master->holder == ordered_ship(world, order)->id) return ORR_OK;
    return REFUSE(order->error, ORR_SWITCH_HELD, "another ship holds the switch");
}

// Repeating the order loses none of the time spent on it.
static orr_status hold(World *world, const Order *order) {
    if (!world->master.holder) switch_hold(world, ordered_ship(world, order));
    return ORR_OK;
}

static orr_status check_release(const World *world, const Order *order) {
    const Ship *ship;
    TRY(find_ordered_ship(world, order, &ship));
    if (world->master.holder == ship->id) return ORR_OK;
    return REFUSE(order->error, ORR_SWITCH_NOT_HELD, "the ship doesn't hold the switch");
}

static orr_status release(World *world, const Order *order) {
    switch_release(world, ordered_ship(world, order));
    return ORR_OK;
}

#define AT_THE_SWITCH .module = MODULE_SWITCH, .parameters = FIELDS(ACTING_SHIP)

const CommandSpec switch_commands[] = {
    {METHOD(ORR_THROW_SWITCH, "throw_switch",
            "Throws the armed master switch, from its dock, for all players.", AT_THE_SWITCH),
     .check = check_throw, .run = throw_switch},
    {METHOD(ORR_HOLD_SWITCH, "hold_switch",
            "Holds the thrown switch until that resets it, and its gates die again.",
            AT_THE_SWITCH),
     .check = check_hold, .run = hold},
    {METHOD(ORR_RELEASE_SWITCH, "release_switch", "Lets go of the switch, as undocking does too.",
            AT_THE_SWITCH),
     .check = check_release, .run = release},
    END_OF_SPECS,
};
