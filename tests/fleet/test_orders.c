// Each standing order, beside what the same ship does under commands.
#include "fleet/fleets.h"

#include <math.h>

static double distance(orr_ship a, orr_ship b) {
    return a.system == b.system ? hypot(a.x - b.x, a.y - b.y) : INFINITY;
}

static orr_id start_haul(orr_world *world, double max_price) {
    const orr_id hauler = new_ship(world, "hauler");
    give(world, ORR_HAUL, .ship = hauler, .target = port_in(world, SOL),
         .destination = port_in(world, VEGA), .item = ORE, .value = max_price);
    return hauler;
}

TEST(a_hauler_buys_at_one_port_and_sells_at_the_other_for_ever) {
    orr_world *world = fleet_world("traders.count=0");
    const orr_id hauler = start_haul(world, 0);
    double credits = 1000000;
    for (int round = 0; round < 5; round++) {
        const orr_event bought = await_event(world, ORR_EVENT_BOUGHT, A_ROUND);
        assert_int_equal(bought.ship, hauler);
        assert_int_equal(bought.target, port_in(world, SOL));
        assert_int_equal(the_order(world).bound_for, port_in(world, VEGA));
        assert_int_equal(the_order(world).target_system, SOL);
        assert_int_equal(the_order(world).destination_system, VEGA);
        const orr_event sold = await_event(world, ORR_EVENT_SOLD, A_ROUND);
        assert_int_equal(sold.target, port_in(world, VEGA));
        assert_int_equal(sold.amount, bought.amount);
        credits += (double)(sold.total - bought.total);
        assert_near((double)the_ship(world).credits, credits, 0);
    }
    orr_world_free(world);
}

TEST(a_haulers_purchase_is_the_largest_that_a_command_could_make_at_its_price) {
    orr_world *world = fleet_world("traders.count=0");
    const orr_id hauler = new_ship(world, "hauler"), port = port_in(world, SOL);
    give(world, ORR_DOCK, .ship = hauler, .target = port);
    await_event(world, ORR_EVENT_DOCKED, A_FLIGHT);
    give(world, ORR_SET_STOCK, .target = port, .item = ORE, .amount = 150);
    orr_world *by_hand = clone_world(world);
    orr_result price = {.size = sizeof price};
    assert_ok(orr_world_check(
        world, 1, A_COMMAND(ORR_BUY, .ship = hauler, .item = ORE, .amount = 40), &price, NULL));
    const double limit = (double)price.total / 40;
    give(world, ORR_HAUL, .ship = hauler, .target = port, .destination = port_in(world, VEGA),
         .item = ORE, .value = limit);
    const orr_event bought = await_event(world, ORR_EVENT_BOUGHT, A_FLIGHT);
    step(by_hand, bought.tick - the_tick(by_hand));
    assert_in_range(bought.amount, 30, 50);
    assert_ok(orr_world_check(
        by_hand, 1, A_COMMAND(ORR_BUY, .ship = hauler, .item = ORE, .amount = bought.amount + 1),
        &price, NULL));
    assert_true((double)price.total > limit * (double)(bought.amount + 1));
    assert_ok(order(
        by_hand, A_COMMAND(ORR_BUY, .ship = hauler, .item = ORE, .amount = bought.amount), &price));
    assert_int_equal(price.total, bought.total);
    assert_true((double)bought.total <= limit * (double)bought.amount);
    assert_near(stock_at(world, port, ORE).stock, stock_at(by_hand, port, ORE).stock, 0);
    orr_world_free(by_hand);
    orr_world_free(world);
}

TEST(a_hauler_that_can_buy_nothing_waits_at_the_dock) {
    orr_world *world = fleet_world("ship.credits=0");
    const orr_id hauler = start_haul(world, 0);
    step(world, A_ROUND);
    assert_int_equal(ship_named(world, hauler).docked, port_in(world, SOL));
    give(world, ORR_GIVE_CREDITS, .amount = 500);
    assert_in_range(await_event(world, ORR_EVENT_BOUGHT, TURNAROUND + STEP).total, 400, 500);
    orr_world_free(world);
}

TEST(a_schedule_takes_about_as_long_as_the_autopilot) {
    orr_world *world = fleet_world("traders.count=0");
    const orr_id scout = new_ship(world, "scout");
    orr_world *flown = clone_world(world);
    give(world, ORR_KEEP_WATCH, .ship = scout, .target = port_in(world, VEGA));
    const double scheduled = (double)await_event(world, ORR_EVENT_ARRIVED, A_ROUND).tick;
    give(flown, ORR_JUMP, .ship = scout, .target = true_gate(flown, SOL, VEGA).id);
    await_event(flown, ORR_EVENT_ENTERED_SYSTEM, A_ROUND);
    give(flown, ORR_APPROACH, .ship = scout, .target = port_in(flown, VEGA));
    const double piloted = (double)await_event(flown, ORR_EVENT_ARRIVED, A_ROUND).tick;
    assert_near(scheduled / piloted, 1.03, 0.05);
    assert_true(distance(ship_named(world, scout), ship_named(flown, scout)) < 1);
    step(world, A_ROUND);
    assert_int_equal(the_order(world).kind, ORR_ORDER_KEEP_WATCH);
    assert_true(distance(ship_named(world, scout), ship_named(flown, scout)) < 1);
    orr_world_free(flown);
    orr_world_free(world);
}

static orr_id start_mining(orr_world *world) {
    const orr_id miner = new_ship(world, "miner");
    give(world, ORR_MINE_AND_DELIVER, .ship = miner,
         .target = first_object(world, ORR_OBJECT_ASTEROIDS).id,
         .destination = port_in(world, SOL));
    return miner;
}

#define MINER "ship_templates.miner.stats.mineral_hold=300", "trade.minerals_per_ore=10"

TEST(a_miner_sells_each_hold_as_ore) {
    orr_world *world = fleet_world(MINER, "ship_templates.miner.stats.mining_rate=3");
    start_mining(world);
    const orr_event first = await_event(world, ORR_EVENT_SOLD, A_ROUND);
    const orr_event second = await_event(world, ORR_EVENT_SOLD, A_ROUND);
    assert_int_equal(first.amount, 30);
    assert_int_equal(second.amount, 30);
    assert_in_range(second.tick - first.tick, 1000 + TURNAROUND, 1000 + TURNAROUND + A_FLIGHT / 4);
    assert_int_equal(the_ship(world).credits, 1000000 + first.total + second.total);
    orr_world_free(world);
}

TEST(a_miner_fills_the_flagship_first) {
    orr_world *world = fleet_world(MINER, "ship.stats.mineral_hold=250");
    start_mining(world);
    give(world, ORR_DOCK, .target = port_in(world, SOL));
    assert_int_equal(await_event(world, ORR_EVENT_SOLD, A_ROUND).amount, 5);
    assert_int_equal(the_ship(world).minerals, 250);
    assert_int_equal(await_event(world, ORR_EVENT_SOLD, A_ROUND).amount, 30);
    assert_int_equal(events_of_kind(world, ORR_EVENT_MINERALS_DELIVERED, NULL), 1);
    orr_world_free(world);
}

TEST(a_repair_fetches_ore_in_loads_and_wakes_the_gate) {
    orr_world *world = fleet_world(AT_VEGA("broken"), "ship_templates.hauler.stats.cargo_hold=50");
    const orr_id hauler = new_ship(world, "hauler");
    give(world, ORR_REPAIR_GATE, .ship = hauler, .target = true_gate(world, VEGA, SOL).id,
         .destination = port_in(world, SOL));
    assert_int_equal(await_event(world, ORR_EVENT_STANDING_ORDER_ENDED, 4 * A_ROUND).item, ORR_OK);
    assert_int_equal(true_gate(world, VEGA, SOL).state, OPERATIONAL);
    orr_event last;
    assert_int_equal(events_of_kind(world, ORR_EVENT_ORE_DELIVERED, &last), 3);
    assert_int_equal(last.amount, ORE_NEEDED - 100);
    assert_int_equal(ship_named(world, hauler).cargo, 0);
    orr_world_free(world);
}

TEST(a_repair_without_ore_or_a_supplier_ends_at_a_broken_gate) {
    orr_world *world = fleet_world(AT_SOL("broken"));
    give(world, ORR_REPAIR_GATE, .ship = new_ship(world, "scout"),
         .target = true_gate(world, SOL, VEGA).id);
    assert_int_equal(await_event(world, ORR_EVENT_STANDING_ORDER_ENDED, A_FLIGHT).item,
                     ORR_NOT_ENOUGH_CARGO);
    orr_world_free(world);
}

TEST(a_repair_goes_on_to_the_handshake_when_another_brings_the_ore) {
    orr_world *world = fleet_world(AT_SOL("broken"));
    const orr_id scout = new_ship(world, "scout");
    give(world, ORR_GIVE_CARGO, .ship = scout, .item = ORE, .amount = 5);
    give(world, ORR_REPAIR_GATE, .ship = scout, .target = true_gate(world, SOL, VEGA).id);
    await_event(world, ORR_EVENT_REPAIR_STARTED, A_FLIGHT);
    set_gate(world, SOL, VEGA, DORMANT);
    assert_int_equal(await_event(world, ORR_EVENT_STANDING_ORDER_ENDED, A_FLIGHT).item, ORR_OK);
    assert_int_equal(ship_named(world, scout).cargo, 5);
    orr_world_free(world);
}

TEST(escorts_follow_through_lanes_and_take_their_own_stations) {
    orr_world *world = fleet_world("traders.count=0");
    const orr_id escorts[] = {new_ship(world, "corvette"), new_ship(world, "corvette")};
    for (int i = 0; i < 2; i++) give(world, ORR_ESCORT, .ship = escorts[i]);
    give(world, ORR_TRAVEL, .target = MAW);
    await_event(world, ORR_EVENT_TRAVEL_ENDED, A_ROUND);
    give(world, ORR_FLY_TO, .x = 9000, .y = 9000);
    await_event(world, ORR_EVENT_ARRIVED, A_ROUND);
    step(world, 30);
    for (int i = 0; i < 2; i++)
        assert_near(distance(ship_named(world, escorts[i]), the_ship(world)), SPACING * sqrt(2),
                    SPACING / 4.0);
    assert_near(distance(ship_named(world, escorts[0]), ship_named(world, escorts[1])), 2 * SPACING,
                SPACING / 2.0);
    orr_world_free(world);
}

TEST(an_escort_keeps_station_on_a_leader_that_is_steered) {
    orr_world *world = fleet_world("traders.count=0");
    give(world, ORR_PLACE_SHIP, .x = 30000, .y = 0);
    const orr_id escort = new_ship(world, "corvette");
    give(world, ORR_ESCORT, .ship = escort);
    give(world, ORR_STEER, .x = 1, .value = 1);
    step(world, 100);
    const orr_ship leader = the_ship(world), follower = ship_named(world, escort);
    assert_near(distance(leader, follower), SPACING * sqrt(2), 1);
    assert_near(follower.vx, leader.vx, 1e-6);
    give(world, ORR_BRAKE);
    step(world, 100);
    assert_int_equal(ship_named(world, escort).state, ORR_SHIP_RESTING);
    assert_near(distance(the_ship(world), ship_named(world, escort)), SPACING * sqrt(2),
                SPACING / 4.0);
    orr_world_free(world);
}

TEST(an_escort_stays_near_a_hauler_and_stands_down_when_it_is_lost) {
    orr_world *world = fleet_world("traders.count=0");
    const orr_id hauler = start_haul(world, 0), escort = new_ship(world, "corvette");
    give(world, ORR_ESCORT, .ship = escort, .target = hauler);
    for (int tick = 0; tick < 3000; tick++) {
        step(world, 1);
        const orr_ship leader = ship_named(world, hauler), follower = ship_named(world, escort);
        if (!leader.lane && !follower.lane && leader.system == follower.system)
            assert_true(distance(leader, follower) < 1000);
    }
    assert_true(events_of_kind(world, ORR_EVENT_SOLD, NULL) >= 2);
    give(world, ORR_DAMAGE_SHIP, .ship = hauler, .value = 1e6);
    step(world, A_FLIGHT);
    orr_event ended;
    assert_int_equal(events_of_kind(world, ORR_EVENT_STANDING_ORDER_ENDED, &ended), 2);
    assert_int_equal(ended.ship, escort);
    assert_int_equal(ended.item, ORR_SHIP_LOST);
    orr_world_free(world);
}

TEST(any_other_order_ends_a_standing_one_where_the_ship_is) {
    orr_world *world = fleet_world("traders.count=0");
    const orr_id hauler = start_haul(world, 0);
    await_event(world, ORR_EVENT_BOUGHT, A_ROUND);
    step(world, 10);
    const orr_ship before = ship_named(world, hauler);
    assert_int_equal(before.state, ORR_SHIP_UNDER_WAY);
    give(world, ORR_BRAKE, .ship = hauler);
    orr_event ended;
    assert_int_equal(events_of_kind(world, ORR_EVENT_STANDING_ORDER_ENDED, &ended), 1);
    assert_int_equal(ended.item, ORR_CANCELLED);
    assert_int_equal(count_orders(world), 0);
    assert_near(distance(before, ship_named(world, hauler)), 0, 0);
    orr_world_free(world);
}

static bool passes_through(orr_world *world, orr_id ship, orr_id system) {
    bool seen = false;
    for (int tick = 0; tick < 3000; tick += 10) {
        step(world, 10);
        seen |= ship_named(world, ship).system == system;
    }
    return seen;
}

TEST(a_hauler_goes_round_a_dead_lane_and_takes_it_again_once_it_works) {
    orr_world *world = fleet_world("traders.count=0");
    const orr_id hauler = start_haul(world, 0);
    assert_false(passes_through(world, hauler, RIGEL));
    await_event(world, ORR_EVENT_BOUGHT, A_ROUND);
    step(world, 10);
    set_gate(world, SOL, VEGA, DORMANT);
    assert_true(passes_through(world, hauler, RIGEL));
    set_gate(world, SOL, VEGA, OPERATIONAL);
    step(world, 3000);
    assert_false(passes_through(world, hauler, RIGEL));
    assert_int_equal(count_orders(world), 1);
    orr_world_free(world);
}

// The news is too slow to reach the flagship, so only the ship's own eyes can tell of the gate.
TEST(a_ship_learns_of_a_dead_gate_when_it_sees_it_and_then_goes_round) {
    orr_world *world = fleet_world("traders.count=0", "news.delay=1000");
    const orr_id scout = new_ship(world, "scout");
    give(world, ORR_PLACE_SHIP, .ship = scout, .target = MAW, .x = 5000);
    give(world, ORR_KEEP_WATCH, .ship = scout, .target = VEGA);
    step(world, 10);
    orr_world *twin = clone_world(world);
    set_gate(world, VEGA, RIGEL, BROKEN);
    while (ship_named(twin, scout).system != RIGEL) {
        const orr_ship ship = ship_named(world, scout), same = ship_named(twin, scout);
        assert_memory_equal(&ship, &same, sizeof ship);
        assert_int_equal(events_of_kind(world, ORR_EVENT_GATE_NEWS, NULL), 0);
        step(world, 1);
        step(twin, 1);
    }
    assert_int_equal(events_of_kind(world, ORR_EVENT_GATE_NEWS, NULL), 1);
    assert_true(passes_through(world, scout, SOL));
    assert_true(the_order(world).arrived && ship_named(world, scout).system == VEGA);
    orr_world_free(twin);
    orr_world_free(world);
}

TEST(a_change_that_is_yet_to_be_heard_of_leaves_a_round_trip_as_it_was) {
    orr_world *world = fleet_world("traders.count=0", "news.delay=1000");
    const orr_id hauler = start_haul(world, 0);
    step(world, 2000);
    orr_world *twin = clone_world(world);
    set_gate(world, MAW, RIGEL, BROKEN);
    for (int look = 0; look < 20; look++) {
        step(world, 100);
        step(twin, 100);
        assert_near(distance(ship_named(world, hauler), ship_named(twin, hauler)), 0, 0);
    }
    orr_world_free(twin);
    orr_world_free(world);
}

TEST(a_ship_on_a_schedule_meets_the_hazards_of_lanes) {
    orr_world *world =
        fleet_world("hazards.enabled=true", "scenario.lanes.near.danger=1", "hazards.destroyed=0.2",
                    "hazards.cargo_lost=0", "hazards.delayed=0");
    int crossings = 0;
    for (int ship = 0; ship < 40; ship++) {
        const orr_id scout = new_ship(world, "scout");
        for (bool alive = true; alive; crossings++) {
            give(world, ORR_TRAVEL, .ship = scout,
                 .target = SOL + VEGA - ship_named(world, scout).system);
            alive = await_event(world, ORR_EVENT_TRAVEL_ENDED, A_ROUND).item == ORR_OK;
        }
    }
    assert_in_range(crossings, 120, 300); // 200, give or take three standard deviations
    orr_world_free(world);
}

#define refuse(world, status, words, ...)                                                          \
    assert_refused(order(world, A_COMMAND(__VA_ARGS__), NULL), status, words)

TEST(an_order_that_cannot_be_followed_is_refused_with_the_cause) {
    orr_world *world = fleet_world("traders.count=0");
    const orr_id a = new_ship(world, "scout"), b = new_ship(world, "scout");
    const orr_id port = port_in(world, SOL), rock = first_object(world, ORR_OBJECT_ASTEROIDS).id;
    refuse(world, ORR_WRONG_TARGET, "flagship", ORR_ESCORT, .ship = the_ship(world).id,
           .target = a);
    refuse(world, ORR_WRONG_TARGET, "itself", ORR_ESCORT, .ship = a, .target = a);
    give(world, ORR_ESCORT, .ship = a, .target = b);
    refuse(world, ORR_WRONG_TARGET, "follows it", ORR_ESCORT, .ship = b, .target = a);
    refuse(world, ORR_WRONG_TARGET, "two different", ORR_HAUL, .ship = a, .target = port,
           .destination = port, .item = ORE);
    refuse(world, ORR_WRONG_TARGET, "planet", ORR_HAUL, .ship = a, .target = port,
           .destination = rock, .item = ORE);
    refuse(world, ORR_WRONG_TARGET, "cluster", ORR_MINE_AND_DELIVER, .ship = a, .target = port,
           .destination = port);
    refuse(world, ORR_WRONG_TARGET, "gate", ORR_REPAIR_GATE, .ship = a, .target = port);
    refuse(world, ORR_ALREADY_THERE, "already", ORR_TRAVEL, .ship = a, .target = SOL);
    assert_int_equal(the_order(world).kind, ORR_ORDER_ESCORT);
    orr_world_free(world);

    world = make_world("frontier", "locked");
    const orr_id neighbour = first_object(world, ORR_OBJECT_GATE).to,
                 scout = new_ship(world, "scout");
    refuse(world, ORR_UNDISCOVERED, "gate", ORR_KEEP_WATCH, .ship = scout, .target = neighbour);
    give(world, ORR_REVEAL, .target = the_ship(world).system, .player = 1);
    refuse(world, ORR_NO_KEY, "key", ORR_KEEP_WATCH, .ship = scout, .target = neighbour);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hauler_buys_at_one_port_and_sells_at_the_other_for_ever),
        cmocka_unit_test(a_haulers_purchase_is_the_largest_that_a_command_could_make_at_its_price),
        cmocka_unit_test(a_hauler_that_can_buy_nothing_waits_at_the_dock),
        cmocka_unit_test(a_schedule_takes_about_as_long_as_the_autopilot),
        cmocka_unit_test(a_miner_sells_each_hold_as_ore),
        cmocka_unit_test(a_miner_fills_the_flagship_first),
        cmocka_unit_test(a_repair_fetches_ore_in_loads_and_wakes_the_gate),
        cmocka_unit_test(a_repair_without_ore_or_a_supplier_ends_at_a_broken_gate),
        cmocka_unit_test(a_repair_goes_on_to_the_handshake_when_another_brings_the_ore),
        cmocka_unit_test(escorts_follow_through_lanes_and_take_their_own_stations),
        cmocka_unit_test(an_escort_keeps_station_on_a_leader_that_is_steered),
        cmocka_unit_test(an_escort_stays_near_a_hauler_and_stands_down_when_it_is_lost),
        cmocka_unit_test(any_other_order_ends_a_standing_one_where_the_ship_is),
        cmocka_unit_test(a_hauler_goes_round_a_dead_lane_and_takes_it_again_once_it_works),
        cmocka_unit_test(a_ship_learns_of_a_dead_gate_when_it_sees_it_and_then_goes_round),
        cmocka_unit_test(a_change_that_is_yet_to_be_heard_of_leaves_a_round_trip_as_it_was),
        cmocka_unit_test(a_ship_on_a_schedule_meets_the_hazards_of_lanes),
        cmocka_unit_test(an_order_that_cannot_be_followed_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
