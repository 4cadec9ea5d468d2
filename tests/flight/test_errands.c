// Docking, mining, refusals, and the host's hand.
#include "support/helm.h"

#include <math.h>

#define MOST_CREDITS INT64_C(9007199254740991)

#define refuse(world, status, words, ...)                                                          \
    check_refusal(world, A_COMMAND(__VA_ARGS__), status, words)

// Gives what was missing.
static int64_t check_refusal(orr_world *world, const orr_command *command, orr_status status,
                             const char *words) {
    const uint64_t hash = orr_world_state_hash(world);
    orr_result result = {.size = sizeof result};
    assert_refused(order(world, command, &result), status, words);
    assert_int_equal(orr_world_state_hash(world), hash);
    return result.missing;
}

TEST(a_ship_flies_to_its_dock_and_any_order_undocks_it) {
    orr_world *world = make_world("trader", "dock");
    const orr_id planet = first_object(world, ORR_OBJECT_PLANET).id;
    give(world, ORR_DOCK, .target = planet);
    assert_int_equal(await_event(world, ORR_EVENT_DOCKED, 200).target, planet);
    give(world, ORR_DOCK, .target = planet);
    assert_int_equal(the_ship(world).docked, planet);
    give(world, ORR_UNDOCK);
    refuse(world, ORR_NOT_DOCKED, "not docked", ORR_UNDOCK);
    give(world, ORR_DOCK, .target = planet);
    await_event(world, ORR_EVENT_DOCKED, 1);
    give(world, ORR_FLY_TO, .x = 0);
    assert_int_equal(the_ship(world).docked, 0);
    assert_int_equal(events_of_kind(world, ORR_EVENT_UNDOCKED, NULL), 2);
    orr_world_free(world);
}

static orr_world *mining_world(const char *rate, const char *clock) {
    orr_world *world = make_world("maze", "mine", ALL_OPEN, rate, clock);
    give(world, ORR_MINE, .target = first_object(world, ORR_OBJECT_ASTEROIDS).id);
    await_event(world, ORR_EVENT_MINING_STARTED, 2000);
    return world;
}

TEST(the_hold_is_full_at_the_predicted_tick) {
    static const struct {
        const char *rate, *clock;
        uint64_t ticks;
    } cases[] = {{"ship.stats.mining_rate=1", "clock.ticks_per_second=10", 2500},
                 {"ship.stats.mining_rate=1.5", "clock.ticks_per_second=10", 1667},
                 {"ship.stats.mining_rate=0.1", "clock.ticks_per_second=120", 300000},
                 {"ship.stats.mining_rate=1000000", "clock.ticks_per_second=7", 1}};
    for (int i = 0; i < 4; i++) {
        orr_world *world = mining_world(cases[i].rate, cases[i].clock);
        const uint64_t finish = the_ship(world).finish_tick;
        assert_int_equal(finish, the_tick(world) + cases[i].ticks);
        step(world, cases[i].ticks / 3);
        give(world, ORR_GIVE_CREDITS, .amount = 1);
        world = reload_world(world);
        step(world, finish - 1 - the_tick(world));
        assert_true(the_ship(world).minerals < 250);
        assert_int_equal(await_event(world, ORR_EVENT_HOLD_FULL, 1).amount, 250);
        refuse(world, ORR_HOLD_FULL, "full", ORR_MINE,
               .target = first_object(world, ORR_OBJECT_ASTEROIDS).id);
        orr_world_free(world);
    }
}

TEST(mining_blocks_a_jump_until_it_is_stopped) {
    orr_world *world = mining_world("ship.stats.mining_rate=1", "clock.ticks_per_second=10");
    const orr_object gate = first_object(world, ORR_OBJECT_GATE);
    step(world, 75);
    refuse(world, ORR_BUSY_MINING, "mining", ORR_JUMP, .target = gate.id);
    refuse(world, ORR_BUSY_MINING, "mining", ORR_TRAVEL, .target = gate.to);
    give(world, ORR_BRAKE);
    step(world, 100);
    assert_int_equal(the_ship(world).minerals, 7);
    give(world, ORR_JUMP, .target = gate.id);
    await_event(world, ORR_EVENT_JUMP_STARTED, 200);
    refuse(world, ORR_IN_LANE, "lane", ORR_BRAKE);
    await_event(world, ORR_EVENT_ENTERED_SYSTEM, 80);
    refuse(world, ORR_OTHER_SYSTEM, "another system", ORR_JUMP, .target = gate.id);
    orr_world_free(world);
}

TEST(each_refusal_says_why_and_changes_nothing) {
    orr_world *world = make_world("maze", "refuse", "discovery.enabled=false");
    const orr_object gate = first_object(world, ORR_OBJECT_GATE);
    const orr_object planet = first_object(world, ORR_OBJECT_PLANET);
    refuse(world, ORR_NO_KEY, "key", ORR_JUMP, .target = gate.id);
    refuse(world, ORR_NO_KEY, "key", ORR_TRAVEL, .target = gate.to);
    refuse(world, ORR_ALREADY_THERE, "already", ORR_TRAVEL, .target = gate.system);
    refuse(world, ORR_WRONG_TARGET, "planet or a station", ORR_DOCK, .target = gate.id);
    refuse(world, ORR_WRONG_TARGET, "cluster", ORR_MINE, .target = gate.id);
    refuse(world, ORR_WRONG_TARGET, "gate", ORR_JUMP, .target = planet.id);
    assert_near((double)refuse(world, ORR_OUTSIDE_TETHERS, "beyond", ORR_DOCK, .target = planet.id),
                hypot(planet.x, planet.y) - planet.radius - 23 - 5120, 1);
    refuse(world, ORR_SHIP_INTACT, "not been destroyed", ORR_RESPAWN_SHIP);
    refuse(world, ORR_LIMIT_EXCEEDED, "edge", ORR_PLACE_SHIP, .x = 1e7);
    orr_world_free(world);
    world = make_world("trader", "refuse",
                       "{\"mining\": {\"enabled\": false}, \"builds\": {\"enabled\": false}}");
    refuse(world, ORR_MODULE_OFF, "mining", ORR_MINE, .target = gate.id);
    orr_world_free(world);
}

TEST(wild_arguments_and_unknown_objects_are_refused) {
    orr_world *world = make_world("maze", "wild");
    const double wild[] = {NAN, INFINITY, -INFINITY, 1e300, -1e300};
    for (int i = 0; i < 5; i++) {
        refuse(world, ORR_INVALID_ARGUMENT, "x", ORR_FLY_TO, .x = wild[i]);
        refuse(world, ORR_INVALID_ARGUMENT, "y", ORR_PLACE_SHIP, .y = wild[i]);
        refuse(world, ORR_INVALID_ARGUMENT, "heading", ORR_STEER, .x = wild[i]);
        refuse(world, ORR_INVALID_ARGUMENT, "throttle", ORR_STEER, .value = wild[i]);
        refuse(world, ORR_INVALID_ARGUMENT, "damage", ORR_DAMAGE_SHIP, .value = wild[i]);
    }
    refuse(world, ORR_INVALID_ARGUMENT, "throttle", ORR_STEER, .value = -0.1);
    refuse(world, ORR_INVALID_ARGUMENT, "amount", ORR_GIVE_CREDITS, .amount = INT64_MIN);
    refuse(world, ORR_NOT_FOUND, "not a known object", ORR_APPROACH, .target = 12345);
    refuse(world, ORR_NOT_FOUND, "not a known object", ORR_APPROACH,
           .target = first_object(world, ORR_OBJECT_GATE).id);
    orr_world_free(world);
}

TEST(players_fly_their_own_ships_alone) {
    orr_world *world = world_with(.seed = "crowd", .players = 3);
    size_t count;
    orr_ship *ships = read_rows(orr_ship, &count, world, ORR_INSPECT_SHIPS);
    assert_int_equal(count, 3);
    refuse(world, ORR_NOT_FOUND, "player's ships", ORR_BRAKE, .ship = ships[1].id);
    assert_refused(
        ask(world, A_QUERY(ORR_VIEW_SHIP, .target = ships[1].id), &(orr_rows)ORR_ROW(ships)),
        ORR_NOT_FOUND, "player's ships");
    assert_ok(orr_world_command(world, 2, A_COMMAND(ORR_FLY_TO, .ship = ships[1].id, .x = 900),
                                NULL, &last_error));
    step(world, 50);
    assert_near(read_row(orr_ship, world, ORR_INSPECT_SHIPS, .target = ships[1].id).x, 900, 1e-3);
    assert_true(the_ship(world).x == ships[0].x);
    assert_int_equal(events_of_kind(world, ORR_EVENT_ARRIVED, NULL), 0);
    free(ships);
    orr_world_free(world);
}

TEST(the_host_gives_and_takes_within_the_limits) {
    orr_world *world = make_world("trader", "gifts", "ship.stats.cargo_hold=100");
    give(world, ORR_GIVE_CREDITS, .amount = (INT64_C(1) << 31) - 5000);
    world = reload_world(world);
    assert_int_equal(the_ship(world).credits, INT64_C(1) << 31);
    give(world, ORR_GIVE_CREDITS, .amount = MOST_CREDITS - (INT64_C(1) << 31));
    world = reload_world(world);
    assert_int_equal(refuse(world, ORR_CREDITS_FULL, "room", ORR_GIVE_CREDITS, .amount = 1), 1);
    give(world, ORR_GIVE_CREDITS, .amount = -MOST_CREDITS);
    refuse(world, ORR_NOT_ENOUGH_CREDITS, "only 0", ORR_GIVE_CREDITS, .amount = -1);
    give(world, ORR_GIVE_CARGO, .item = 2, .amount = 70);
    assert_int_equal(refuse(world, ORR_HOLD_FULL, "30", ORR_GIVE_CARGO, .item = 1, .amount = 35),
                     5);
    refuse(world, ORR_NOT_ENOUGH_CARGO, "70", ORR_GIVE_CARGO, .item = 2, .amount = -71);
    assert_int_equal(read_row(orr_cargo, world, ORR_VIEW_CARGO).amount, 70);
    refuse(world, ORR_HOLD_FULL, "250", ORR_GIVE_MINERALS, .amount = INT64_C(1) << 32);
    refuse(world, ORR_NOT_ENOUGH_MINERALS, "only 0", ORR_GIVE_MINERALS, .amount = -1);
    orr_world_free(world);
}

TEST(damage_takes_shields_then_hull_and_the_host_can_respawn) {
    orr_world *world = make_world("trader", "damage", "ship.stats.shields=30");
    const orr_ship start = the_ship(world);
    give(world, ORR_GIVE_CARGO, .item = 1, .amount = 5);
    give(world, ORR_PLACE_SHIP, .target = start.system % 25 + 1);
    give(world, ORR_DAMAGE_SHIP, .value = 50);
    assert_true(the_ship(world).shields == 0 && the_ship(world).hull == 80);
    give(world, ORR_DAMAGE_SHIP, .value = 80);
    assert_int_equal(events_of_kind(world, ORR_EVENT_DESTROYED, NULL), 1);
    world = reload_world(world);
    refuse(world, ORR_SHIP_LOST, "destroyed", ORR_FLY_TO, .x = 1);
    give(world, ORR_RESPAWN_SHIP);
    const orr_ship again = the_ship(world);
    assert_memory_equal(&again, &start, sizeof start);
    orr_world_free(world);
}

TEST(rules_that_would_strand_a_pilot_are_refused) {
    static const char *const cases[][2] = {{"tethers.radius=5000", "at least 5120"},
                                           {"tethers.growth=1.5", "radius of 20480"},
                                           {"ship.radius=200", "stand off"},
                                           {"flight.edge=20000", "every object"},
                                           {"jumps.throat=100", "wider"}};
    for (int i = 0; i < 5; i++) {
        orr_rules *rules;
        const orr_overlay change = {.kind = ORR_OVERLAY_SETTING, .text = cases[i][0]};
        const orr_rules_desc desc = {.size = sizeof desc,
                                     .overlays = &change,
                                     .overlay_count = 1,
                                     .overlay_stride = sizeof change};
        assert_refused(orr_rules_create(&desc, &rules, &last_error), ORR_BAD_RULES, cases[i][1]);
    }
}

// The host's placing gives the ship a tether of its own, here far from all the others.
TEST(a_target_in_a_tether_apart_from_the_ships_is_refused) {
    orr_world *world = make_world("maze", "apart", "discovery.enabled=false", "keys.enabled=false");
    const orr_object home = first_object(world, ORR_OBJECT_HOME);
    const orr_object gate = first_object(world, ORR_OBJECT_GATE);
    give(world, ORR_PLACE_SHIP, .x = 100000);
    assert_near((double)refuse(world, ORR_UNREACHABLE, "isn't joined", ORR_DOCK, .target = home.id),
                100000 - 5120 - home.radius - 23, 1);
    refuse(world, ORR_UNREACHABLE, "isn't joined", ORR_APPROACH, .target = home.id);
    refuse(world, ORR_UNREACHABLE, "gate is in a tether", ORR_JUMP, .target = gate.id);
    refuse(world, ORR_UNREACHABLE, "gate is in a tether", ORR_TRAVEL, .target = gate.to);
    give(world, ORR_PLACE_SHIP, .x = 10200);
    give(world, ORR_DOCK, .target = home.id);
    await_event(world, ORR_EVENT_DOCKED, 300);
    orr_world_free(world);
}

TEST(without_keys_travel_lacks_only_the_finding_of_its_gate) {
    orr_world *world = make_world("maze", "find", "keys.enabled=false");
    const orr_object gate = first_object(world, ORR_OBJECT_GATE);
    refuse(world, ORR_UNDISCOVERED, "undiscovered", ORR_TRAVEL, .target = gate.to);
    give(world, ORR_PLACE_SHIP, .x = gate.x + 300, .y = gate.y);
    give(world, ORR_TRAVEL, .target = gate.to);
    assert_int_equal(await_event(world, ORR_EVENT_TRAVEL_ENDED, 200).item, ORR_OK);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ship_flies_to_its_dock_and_any_order_undocks_it),
        cmocka_unit_test(the_hold_is_full_at_the_predicted_tick),
        cmocka_unit_test(mining_blocks_a_jump_until_it_is_stopped),
        cmocka_unit_test(each_refusal_says_why_and_changes_nothing),
        cmocka_unit_test(wild_arguments_and_unknown_objects_are_refused),
        cmocka_unit_test(players_fly_their_own_ships_alone),
        cmocka_unit_test(the_host_gives_and_takes_within_the_limits),
        cmocka_unit_test(damage_takes_shields_then_hull_and_the_host_can_respawn),
        cmocka_unit_test(rules_that_would_strand_a_pilot_are_refused),
        cmocka_unit_test(a_target_in_a_tether_apart_from_the_ships_is_refused),
        cmocka_unit_test(without_keys_travel_lacks_only_the_finding_of_its_gate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
