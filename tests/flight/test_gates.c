// Gates, crossings, hazards and travel.
#include "support/helm.h"

#include <math.h>

static double distance_to(const orr_world *world, const orr_object *object) {
    const orr_ship ship = the_ship(world);
    return hypot(ship.x - object->x, ship.y - object->y);
}

static void steer_at(orr_world *world, const orr_object *object, double throttle) {
    const orr_ship ship = the_ship(world);
    give(world, ORR_STEER, .x = atan2(object->y - ship.y, object->x - ship.x), .value = throttle,
         .option = 1);
}

static orr_object gate_of_lane(const orr_world *world, orr_id system, orr_id lane) {
    size_t count, i = 0;
    orr_object *objects =
        read_rows(orr_object, &count, world, ORR_INSPECT_OBJECTS, .target = system);
    while (objects[i].lane != lane) i++;
    const orr_object gate = objects[i];
    free(objects);
    return gate;
}

// Gives the longest of the strides over the map.
static double watch_crossing(orr_world *world, double *first, double *last) {
    double longest = 0;
    *first = 0;
    for (orr_ship ship = the_ship(world); ship.state == ORR_SHIP_CROSSING;) {
        const orr_ship before = ship;
        step(world, 1);
        ship = the_ship(world);
        *last = hypot(ship.map_x - before.map_x, ship.map_y - before.map_y);
        if (*first == 0) *first = *last;
        longest = fmax(longest, *last);
    }
    return longest;
}

TEST(a_jump_charges_crosses_and_arrives_on_time) {
    orr_world *world = make_world("maze", "jump", ALL_OPEN);
    const orr_object gate = first_object(world, ORR_OBJECT_GATE);
    give(world, ORR_JUMP, .target = gate.id);
    await_event(world, ORR_EVENT_CHARGE_STARTED, 200);
    assert_true(distance_to(world, &gate) < 48);
    assert_int_equal(the_ship(world).state, ORR_SHIP_CHARGING);
    const uint64_t charged = the_ship(world).finish_tick;
    assert_int_equal(await_event(world, ORR_EVENT_JUMP_STARTED, 8).tick, charged);
    const uint64_t arrival = the_ship(world).finish_tick;
    assert_in_range(arrival - charged, 30, 80);
    double first, last = 0;
    const double longest = watch_crossing(world, &first, &last);
    assert_true(first < longest / 5 && last < longest / 5);
    assert_int_equal(the_tick(world), arrival);
    const orr_object back = gate_of_lane(world, gate.to, gate.lane);
    const orr_ship ship = the_ship(world);
    assert_near(distance_to(world, &back), 96 + 23 + 16, 1e-6);
    assert_near(cos(ship.heading - gate.facing), 1, 1e-9);
    assert_legal_move(world, &ship, &ship);
    orr_world_free(world);
}

TEST(a_crossing_follows_the_charts_curve) {
    orr_world *world = make_world("maze", "curve", ALL_OPEN);
    const orr_object gate = first_object(world, ORR_OBJECT_GATE);
    size_t count;
    orr_point *path = read_rows(orr_point, &count, world, ORR_VIEW_LANE_PATH, .target = gate.lane,
                                .amount = 4096);
    give(world, ORR_JUMP, .target = gate.id);
    await_event(world, ORR_EVENT_JUMP_STARTED, 200);
    for (int i = 0; i < 5; i++) {
        step(world, 6);
        const orr_ship ship = the_ship(world);
        const double share = gate.system < gate.to ? ship.crossed : 1 - ship.crossed;
        const orr_point point = path[(size_t)(share * 4095)];
        assert_near(hypot(point.x - ship.map_x, point.y - ship.map_y), 0, 1e-3);
    }
    free(path);
    orr_world_free(world);
}

static void jump_by_hand(const char *clock, uint64_t rate) {
    orr_world *world = make_world("maze", "hand", ALL_OPEN, clock);
    const orr_object gate = first_object(world, ORR_OBJECT_GATE);
    give(world, ORR_PLACE_SHIP, .x = gate.x + 700, .y = gate.y);
    steer_at(world, &gate, 1);
    await_event(world, ORR_EVENT_ENTERED_SYSTEM, 11 * rate);
    const orr_object back = gate_of_lane(world, gate.to, gate.lane);
    steer_at(world, &back, 1);
    step(world, rate);
    assert_true(distance_to(world, &back) > 96 + 120);
    steer_at(world, &back, 1);
    step(world, 5 * rate / 2);
    assert_int_equal(events_of_kind(world, ORR_EVENT_CHARGE_STARTED, NULL), 1);
    give(world, ORR_BRAKE);
    await_event(world, ORR_EVENT_ARRIVED, 2 * rate);
    steer_at(world, &back, 1);
    assert_int_equal(await_event(world, ORR_EVENT_JUMP_STARTED, 6 * rate).target, gate.system);
    orr_world_free(world);
}

TEST(a_gate_pulls_a_steered_ship_in_and_rearms_once_it_is_clear_and_released) {
    jump_by_hand("clock.ticks_per_second=10", 10);
    jump_by_hand("clock.ticks_per_second=120", 120);
}

TEST(leaving_the_throat_clears_the_charge) {
    orr_world *world = make_world("maze", "leave", ALL_OPEN);
    const orr_object gate = first_object(world, ORR_OBJECT_GATE);
    give(world, ORR_PLACE_SHIP, .x = gate.x + 5, .y = gate.y);
    give(world, ORR_STEER, .value = 1);
    await_event(world, ORR_EVENT_CHARGE_CLEARED, 7);
    assert_true(distance_to(world, &gate) >= 48 && the_ship(world).finish_tick == 0);
    assert_int_equal(the_ship(world).state, ORR_SHIP_STEERED);
    orr_world_free(world);
}

TEST(a_gate_that_closes_sets_a_charging_ship_down_outside_and_is_solid) {
    orr_world *world = make_world("maze", "close", ALL_OPEN);
    const orr_object gate = first_object(world, ORR_OBJECT_GATE);
    give(world, ORR_JUMP, .target = gate.id);
    await_event(world, ORR_EVENT_CHARGE_STARTED, 200);
    give(world, ORR_SET_LANE_CLOSURES, .target = gate.lane, .option = ORR_CLOSED_TO_SHIPS);
    orr_event failure;
    assert_int_equal(events_of_kind(world, ORR_EVENT_ORDER_FAILED, &failure), 1);
    assert_int_equal(failure.item, ORR_LANE_CLOSED);
    assert_refused(order(world, A_COMMAND(ORR_JUMP, .target = gate.id), NULL), ORR_LANE_CLOSED,
                   "closed");
    for (int tick = 0; tick < 20; tick++) {
        assert_true(distance_to(world, &gate) >= 96 + 23);
        steer_at(world, &gate, 1);
        step(world, 1);
    }
    orr_world_free(world);
}

TEST(travel_ends_with_an_event_that_says_why) {
    orr_world *world = make_world("maze", "travel", ALL_OPEN, "galaxy.systems=25");
    const orr_id home = the_ship(world).system, far = home == 1 ? 25 : 1;
    size_t count;
    orr_hop *hops =
        read_rows(orr_hop, &count, world, ORR_VIEW_ROUTE, .origin = home, .target = far);
    assert_true(count > 3);
    give(world, ORR_SET_LANE_CLOSURES, .target = hops[1].lane);
    orr_world *blocked = clone_world(world);
    give(blocked, ORR_TRAVEL, .target = hops[1].system);
    give(blocked, ORR_SET_LANE_CLOSURES, .target = hops[1].lane, .option = ORR_CLOSED_TO_SHIPS);
    orr_event end;
    assert_int_equal(events_of_kind(blocked, ORR_EVENT_TRAVEL_ENDED, &end), 1);
    assert_int_equal(end.item, ORR_NO_ROUTE);
    orr_world_free(blocked);
    orr_world_free(world);
    world = make_world("trader", "travel", "hazards.enabled=false");
    give(world, ORR_TRAVEL, .target = the_ship(world).system == 1 ? 25 : 1);
    end = await_event(world, ORR_EVENT_TRAVEL_ENDED, 10000);
    assert_true(end.item == ORR_OK && (end.target == 1 || end.target == 25));
    assert_false(the_ship(world).travelling);
    free(hops);
    orr_world_free(world);
}

// Crosses once, and gives the hazard met or 0. Until it strikes, the view is that of any crossing.
static uint32_t try_luck(orr_world *world, const orr_object *gate, uint64_t *usual) {
    give(world, ORR_PLACE_SHIP, .x = gate->x, .y = gate->y);
    const uint64_t departed = await_event(world, ORR_EVENT_JUMP_STARTED, 8).tick;
    if (!*usual) *usual = the_ship(world).finish_tick - departed;
    assert_int_equal(the_ship(world).finish_tick - departed, *usual);
    step(world, *usual);
    orr_event hazard = {0};
    events_of_kind(world, ORR_EVENT_HAZARD, &hazard);
    const orr_ship ship = the_ship(world);
    assert_int_equal(ship.state == ORR_SHIP_DESTROYED, hazard.item == ORR_HAZARD_DESTRUCTION);
    assert_int_equal(ship.cargo, hazard.item > ORR_HAZARD_DELAY ? 0 : 9);
    if (hazard.item == ORR_HAZARD_DELAY)
        assert_int_equal(await_event(world, ORR_EVENT_ENTERED_SYSTEM, 200).tick,
                         departed + *usual + 200);
    return hazard.item;
}

TEST(hazards_strike_as_often_as_the_rules_say) {
    enum { TRIALS = 2000 };
    orr_world *start = make_world("trader", "luck", "traders.count=0", "hazards.destroyed=0.1",
                                  "hazards.cargo_lost=0.2");
    const orr_object gate = first_object(start, ORR_OBJECT_GATE);
    give(start, ORR_SET_LANE_DANGER, .target = gate.lane, .value = 0.5);
    give(start, ORR_GIVE_CARGO, .item = 1, .amount = 9);
    orr_world *world = clone_world(start);
    double shares[4] = {0};
    uint64_t usual = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        step(start, 1);
        assert_ok(orr_world_copy(world, start, &last_error));
        shares[try_luck(world, &gate, &usual)] += 1.0 / TRIALS;
    }
    assert_near(shares[ORR_HAZARD_DELAY], 0.15, 0.03);
    assert_near(shares[ORR_HAZARD_CARGO_LOST], 0.1, 0.025);
    assert_near(shares[ORR_HAZARD_DESTRUCTION], 0.05, 0.02);
    orr_world_free(world);
    orr_world_free(start);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_charges_crosses_and_arrives_on_time),
        cmocka_unit_test(a_crossing_follows_the_charts_curve),
        cmocka_unit_test(a_gate_pulls_a_steered_ship_in_and_rearms_once_it_is_clear_and_released),
        cmocka_unit_test(leaving_the_throat_clears_the_charge),
        cmocka_unit_test(a_gate_that_closes_sets_a_charging_ship_down_outside_and_is_solid),
        cmocka_unit_test(travel_ends_with_an_event_that_says_why),
        cmocka_unit_test(hazards_strike_as_often_as_the_rules_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
