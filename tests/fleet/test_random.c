// Fleets under random orders, among closing lanes, stay sound and play alike however they are run.
#include "fleet/fleets.h"
#include "world/dispatch/registry.h"

#include <math.h>
#include <stdio.h>

enum { SHIPS = 6, MOVES = 120, MOST_OBJECTS = 32 };

static orr_world *fleet_arena(uint32_t number) {
    char seed[32];
    (void)snprintf(seed, sizeof seed, "fleet %u", (unsigned)number);
    orr_world *world = make_world("frontier", seed, "galaxy.systems=6", "galaxy.loop_lanes=0.6",
                                  "traders.count=12", "clock.event_ring=16", "ship.credits=100000",
                                  "keys.enabled=false", "fleets.turnaround=2",
                                  number % 2 ? "discovery.enabled=false" : "discovery.range=4000",
                                  number % 3 ? "tethers.radius=14000" : "tethers.enabled=false");
    for (int i = 0; i < SHIPS; i++) new_ship(world, i % 2 ? "scout" : "corvette");
    return world;
}

static orr_id any_ship(const orr_world *world, Random *random) {
    orr_ship ships[2 * SHIPS];
    orr_rows rows = ORR_ROWS(ships);
    assert_ok(ask(world, A_QUERY(ORR_VIEW_FLEET), &rows));
    return ships[random_below(random, (uint32_t)rows.count)].id;
}

static Move next_move(const orr_world *world, Random *random) {
    static const uint32_t kinds[] = {ORR_ESCORT,
                                     ORR_ESCORT,
                                     ORR_MINE_AND_DELIVER,
                                     ORR_HAUL,
                                     ORR_HAUL,
                                     ORR_KEEP_WATCH,
                                     ORR_REPAIR_GATE,
                                     ORR_TRAVEL,
                                     ORR_STEER,
                                     ORR_MINE,
                                     ORR_JUMP,
                                     ORR_FLY_TO,
                                     ORR_SET_LANE_CLOSURES,
                                     ORR_SET_GATE_STATE,
                                     ORR_PLACE_SHIP,
                                     ORR_DAMAGE_SHIP,
                                     ORR_GIVE_SHIP,
                                     ORR_GIVE_MINERALS};
    for (;;) {
        const CommandSpec *spec = command_of_kind(kinds[random_below(random, COUNT_OF(kinds))]);
        for (int attempt = 0; attempt < 20; attempt++) {
            Move move = guess_move(world, spec, random);
            if (field_at(spec->method.parameters, offsetof(orr_command, ship)))
                move.command.ship = any_ship(world, random);
            if (spec->method.kind == ORR_ESCORT) move.command.target = any_ship(world, random);
            if (spec->method.kind == ORR_DAMAGE_SHIP) move.command.value /= 20;
            if (spec->method.kind == ORR_GIVE_SHIP &&
                world->players.items[0].fleet.ships.count > SHIPS)
                break;
            move.ticks = random_below(random, 1U << random_below(random, 11));
            if (check_move(world, &move, NULL) == ORR_OK) return move;
        }
    }
}

static uint32_t arenas(void) {
    const char *asked = getenv("ORRERY_TEST_FLEETS");
    return asked ? (uint32_t)strtoul(asked, NULL, 10) : tests_are_light() ? 1 : 3;
}

TEST(a_fleet_stays_sound_and_is_the_same_in_pieces_and_through_saves) {
    for (uint32_t number = 0; number < arenas(); number++) {
        orr_world *world = fleet_arena(number), *twin = fleet_arena(number);
        Random random = {number};
        for (int i = 0; i < MOVES; i++) {
            const Move move = next_move(world, &random);
            make_move(world, &move);
            assert_ok(give_move(twin, &move, NULL));
            for (uint64_t left = move.ticks, piece; left; left -= piece) {
                assert_sound(twin, 0);
                step(twin, piece = 1 + random_below(&random, (uint32_t)left));
            }
            if (random_chance(&random, 0.2)) twin = reload_world(twin);
            if (orr_world_state_hash(world) != orr_world_state_hash(twin))
                fail_msg("arena %u differs after move %d", (unsigned)number, i);
        }
        orr_world_free(world);
        orr_world_free(twin);
    }
}

TEST(a_ship_on_a_schedule_keeps_to_the_tethers_and_out_of_solids) {
    uint64_t checked = 0;
    for (uint32_t number = 0; number < arenas(); number++) {
        orr_world *world = fleet_arena(2 * number + 1);
        Random random = {number};
        const orr_id ship = new_ship(world, "scout");
        for (int orders = 0; orders < 6;) {
            Move move = guess_move(world, command_of_kind(ORR_KEEP_WATCH), &random);
            move.command.ship = ship;
            if (give_move(world, &move, NULL) != ORR_OK) continue;
            orders++;
            for (orr_ship from = ship_named(world, ship), to;
                 count_orders(world) && !the_order(world).arrived; from = to) {
                step(world, 1);
                to = ship_named(world, ship);
                if (from.lane || to.lane) continue;
                assert_legal_move(world, &from, &to);
                assert_true(hypot(to.x - from.x, to.y - from.y) <= to.boost_speed / 10);
                checked++;
            }
            if (ship_named(world, ship).state == ORR_SHIP_DESTROYED) break;
        }
        orr_world_free(world);
    }
    assert_true(checked > 300);
}

// Each new system adds to several tables, for which a long step makes room only now and then.
TEST(ships_that_explore_in_one_long_step_record_all_that_they_would_tick_by_tick) {
    orr_rules *rules =
        make_rules("trader", "galaxy.systems=400", "traders.count=0", "tethers.enabled=false",
                   "keys.enabled=false", "discovery.enabled=false", "hazards.enabled=false");
    orr_world *world = world_with(.seed = "explorers", .rules = rules);
    for (orr_id goal = 25; goal <= 400; goal += 25)
        give(world, ORR_TRAVEL, .ship = new_ship(world, "scout"), .target = goal);
    orr_world *slow = clone_world(world);
    step(world, A_ROUND);
    for (int tick = 0; tick < A_ROUND; tick++) step(slow, 1);
    assert_true(same_saves(world, slow));
    assert_true(world->players.items->progress.visited > 64);
    orr_world_free(slow);
    orr_world_free(world);
    orr_rules_free(rules);
}

TEST(a_tick_that_finds_no_memory_for_a_way_loses_nothing) {
    Counter counter;
    counter_start(&counter);
    orr_rules *rules = narrows_rules("traders.count=0");
    orr_world *world = world_with(.seed = "a", .rules = rules, .allocator = &counter.allocator);
    give(world, ORR_HAUL, .ship = new_ship(world, "hauler"), .target = port_in(world, SOL),
         .destination = port_in(world, VEGA), .item = ORE);
    orr_world *twin = clone_world(world);
    step(twin, 3000);
    int failures = 0;
    for (uint64_t nth = 1; the_tick(world) < 3000; nth = nth % 7 + 1) {
        counter.fail_at = counter.calls + nth;
        failures += orr_world_step(world, 3000 - the_tick(world), NULL, NULL) == ORR_OUT_OF_MEMORY;
    }
    counter.fail_at = 0;
    assert_true(failures >= 2);
    assert_same_state(world, twin);
    const uint64_t calls = counter.calls;
    step(world, A_ROUND);
    assert_int_equal(counter.calls, calls); // both ways are known by now
    orr_world_free(twin);
    orr_world_free(world);
    orr_rules_free(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fleet_stays_sound_and_is_the_same_in_pieces_and_through_saves),
        cmocka_unit_test(a_ship_on_a_schedule_keeps_to_the_tethers_and_out_of_solids),
        cmocka_unit_test(
            ships_that_explore_in_one_long_step_record_all_that_they_would_tick_by_tick),
        cmocka_unit_test(a_tick_that_finds_no_memory_for_a_way_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
