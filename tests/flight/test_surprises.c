// What a ship meets under way: a tether that grows, a blocked neck, and no memory for a new route.
#include "support/helm.h"
#include "support/play.h"

#include <math.h>
#include <stdio.h>

// The home world's tether doubles, to 10,240 px, in 50 ticks.
static orr_world *about_to_grow(void) {
    orr_world *world = make_world("maze", "grow");
    give(world, ORR_DOCK, .target = first_object(world, ORR_OBJECT_HOME).id);
    await_event(world, ORR_EVENT_DOCKED, 10);
    give(world, ORR_GRANT_RESEARCH, .item = item_with_key(world, ORR_CATALOG_RESEARCH, "tether_2"));
    give(world, ORR_GIVE_MINERALS, .amount = 200);
    give(world, ORR_BUILD, .item = item_with_key(world, ORR_CATALOG_BUILDS, "tether_2"));
    step(world, 150);
    return world;
}

TEST(the_autopilot_flies_on_into_a_tether_that_is_finished_on_the_way) {
    orr_world *world = about_to_grow();
    give(world, ORR_FLY_TO, .x = 9000);
    assert_near(read_row(orr_point, world, ORR_VIEW_COURSE).x, 5120, 1e-3);
    await_event(world, ORR_EVENT_BUILD_DONE, 50);
    assert_int_equal(the_ship(world).state, ORR_SHIP_AUTOPILOT);
    assert_near(await_event(world, ORR_EVENT_ARRIVED, 100).x, 9000, 1e-3);
    assert_int_equal(events_of_kind(world, ORR_EVENT_TETHER_TOUCHED, NULL), 0);
    orr_world_free(world);
}

TEST(a_ship_that_presses_on_the_boundary_is_let_through_as_it_grows) {
    orr_world *world = about_to_grow();
    give(world, ORR_PLACE_SHIP, .x = 5000);
    give(world, ORR_STEER, .value = 1);
    await_event(world, ORR_EVENT_BUILD_DONE, 50);
    assert_near(the_ship(world).x, 5120, 1e-3);
    step(world, 200);
    assert_near(the_ship(world).x, 10240, 1e-3);
    orr_world_free(world);
}

// The home world's tether is cut to end at a planet, and the ship's own meets it there.
TEST(an_order_ends_as_unreachable_if_a_solid_plugs_the_only_neck) {
    orr_world *world = make_world("maze", "plug");
    const orr_object plug = first_object(world, ORR_OBJECT_PLANET);
    orr_world_free(world);
    char radius[40];
    (void)snprintf(radius, sizeof radius, "tethers.radius=%.0f", hypot(plug.x, plug.y) + 1);
    world = make_world("maze", "plug", radius, "keys.enabled=false");
    const orr_id home = first_object(world, ORR_OBJECT_HOME).id;
    give(world, ORR_PLACE_SHIP, .x = 2 * plug.x, .y = 2 * plug.y);
    give(world, ORR_DOCK, .target = home);
    assert_int_equal(await_event(world, ORR_EVENT_UNREACHABLE, 200).target, home);
    step(world, 20);
    const orr_ship ship = the_ship(world);
    assert_true(ship.state == ORR_SHIP_RESTING && !ship.target);
    assert_true(hypot(ship.x, ship.y) > hypot(plug.x, plug.y));
    orr_world_free(world);
}

// The ship is travelling, and the lane of its route's `hop` has closed.
static orr_world *on_a_broken_route(size_t hop, Counter *counter, uint64_t allowed) {
    orr_rules *rules = make_rules("trader", "hazards.enabled=false", "traders.count=0",
                                  "galaxy.loop_lanes=1", "galaxy.gate_cap=6");
    counter_start(counter);
    orr_world *world =
        world_with(.seed = "detour", .rules = rules, .allocator = &counter->allocator);
    orr_rules_free(rules);
    const orr_id home = the_ship(world).system, far = home == 1 ? 25 : 1;
    size_t count;
    orr_hop *hops =
        read_rows(orr_hop, &count, world, ORR_VIEW_ROUTE, .origin = home, .target = far);
    assert_true(count > hop);
    const orr_command closure =
        *A_COMMAND(ORR_SET_LANE_CLOSURES, .target = hops[hop].lane, .option = ORR_CLOSED_TO_SHIPS);
    free(hops);
    give(world, ORR_TRAVEL, .target = far);
    step(world, 10);
    counter->fail_at = counter->calls + allowed + 1;
    if (order(world, &closure, NULL) != ORR_OK) assert_ok(order(world, &closure, NULL));
    return world;
}

// Verifying allocates too, so it waits until the failure is past.
static orr_event finish_travel(orr_world *world, const Counter *counter) {
    while (the_ship(world).travelling) {
        const orr_status status = orr_world_step(world, 1, NULL, &last_error);
        assert_true(status == ORR_OK || status == ORR_OUT_OF_MEMORY);
        if (counter->calls >= counter->fail_at) assert_sound(world, ORR_VERIFY_QUICK);
    }
    orr_event end;
    assert_int_equal(events_of_kind(world, ORR_EVENT_TRAVEL_ENDED, &end), 1);
    assert_int_equal(events_of_kind(world, ORR_EVENT_ROUTE_REPLOTTED, NULL), 1);
    assert_int_equal(end.item, ORR_OK);
    return end;
}

// The first lane's closing is seen at once, and a later one's is heard of in mid-flight.
TEST(a_new_route_that_finds_no_memory_costs_a_traveller_no_time) {
    for (size_t hop = 1; hop <= 3; hop++) {
        Counter counter;
        orr_world *twin = on_a_broken_route(hop, &counter, UINT32_MAX);
        const uint64_t arrival = finish_travel(twin, &counter).tick;
        orr_world_free(twin);
        uint64_t allowed = 0;
        for (bool failed = true; failed; allowed++) {
            orr_world *world = on_a_broken_route(hop, &counter, allowed);
            assert_int_equal(finish_travel(world, &counter).tick, arrival);
            failed = counter.calls >= counter.fail_at;
            orr_world_free(world);
            assert_int_equal(counter.blocks, 0);
        }
        assert_true(allowed > 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_autopilot_flies_on_into_a_tether_that_is_finished_on_the_way),
        cmocka_unit_test(a_ship_that_presses_on_the_boundary_is_let_through_as_it_grows),
        cmocka_unit_test(an_order_ends_as_unreachable_if_a_solid_plugs_the_only_neck),
        cmocka_unit_test(a_new_route_that_finds_no_memory_costs_a_traveller_no_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
