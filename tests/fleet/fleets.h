// What the tests of fleets share.
#ifndef ORRERY_TESTS_FLEETS_H
#define ORRERY_TESTS_FLEETS_H

#include "gates/gates.h"

// The default rules' numbers, with times in ticks.
enum { TURNAROUND = 200, SPACING = 120, A_ROUND = 20000 };

#define fleet_world(...) narrows_world("ship.credits=1000000", __VA_ARGS__)
#define ship_named(world, id) read_row(orr_ship, world, ORR_VIEW_SHIP, .target = (id))
#define the_order(world) read_row(orr_standing_order, world, ORR_VIEW_STANDING_ORDERS)

static inline uint32_t template_named(const orr_world *world, const char *key) {
    return item_with_key(world, ORR_CATALOG_SHIP_TEMPLATES, key);
}

// It starts where the flagship is.
static inline orr_id new_ship(orr_world *world, const char *key) {
    orr_result result = {.size = sizeof result};
    assert_ok(order(world, A_COMMAND(ORR_GIVE_SHIP, .item = template_named(world, key)), &result));
    return result.id;
}

static inline orr_id port_in(const orr_world *world, orr_id system) {
    return first_row(orr_port, world, ORR_INSPECT_PORTS, .target = system).id;
}

static inline size_t count_orders(const orr_world *world) {
    size_t count;
    free(read_rows(orr_standing_order, &count, world, ORR_VIEW_STANDING_ORDERS));
    return count;
}

#endif
