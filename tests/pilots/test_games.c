// Whole games: each pilot wins what it is meant to, also under other rules and from a bad start.
#include "support/pilots.h"

static void assert_wins(uint32_t kind, orr_world *world) {
    assert_true(play_out(world, kind).won);
    orr_world_free(world);
}

static void explore_mazes(const char *size, uint32_t systems, uint32_t seeds) {
    for (uint32_t seed = 1; seed <= seeds; seed++) {
        orr_world *world = make_world("maze", nth_seed(seed), size);
        const orr_career career = play_out(world, ORR_PILOT_EXPLORER);
        assert_true(career.won);
        assert_int_equal(career.systems_visited, systems);
        assert_int_equal(career.won_tick, orr_world_tick(world));
        orr_world_free(world);
    }
}

TEST(the_explorer_finishes_every_maze) {
    explore_mazes("galaxy.systems=25", 25, tests_are_light() ? 3 : 30);
    explore_mazes("galaxy.systems=90", 90, tests_are_light() ? 1 : 3);
}

// In its third system, the bearings from two points on the boundary lead only to each other.
TEST(the_explorer_is_not_trapped_on_a_chord) {
    assert_wins(ORR_PILOT_EXPLORER, make_world("maze", "599", "galaxy.systems=25"));
}

TEST(the_explorer_finishes_a_maze_larger_than_its_search) {
    assert_wins(ORR_PILOT_EXPLORER,
                make_world("maze", "large", "galaxy.systems=700", "keys.enabled=false",
                           "discovery.enabled=false", "tethers.enabled=false",
                           "ship.stats.thrust=20000", "ship.stats.boost_speed=10000"));
}

TEST(the_explorer_copes_with_other_rules) {
    const char *const changes[] = {"galaxy.loop_lanes=0.5", "clock.ticks_per_second=60",
                                   "tethers.enabled=false", "discovery.enabled=false",
                                   "keys.enabled=false",    "ship.stats.thrust=200"};
    for (size_t i = 0; i < sizeof changes / sizeof *changes; i++)
        assert_wins(ORR_PILOT_EXPLORER,
                    make_world("maze", nth_seed((uint32_t)i), "galaxy.systems=8", changes[i]));
}

// Gives the minutes that the winners took, on average.
static double survivors_win(uint32_t kind, const char *preset, uint32_t most_seeds) {
    const uint32_t seeds = tests_are_light() ? 4 : most_seeds;
    uint32_t winners = 0;
    double minutes = 0;
    for (uint32_t seed = 1; seed <= seeds; seed++) {
        orr_world *world = make_world(preset, nth_seed(seed));
        const orr_career career = play_out(world, kind);
        const orr_ship ship = read_row(orr_ship, world, ORR_VIEW_SHIP);
        assert_true(career.won ? ship.credits >= 100000 : ship.state == ORR_SHIP_DESTROYED);
        winners += career.won;
        minutes += (double)career.won_tick / 600;
        orr_world_free(world);
    }
    assert_true(4 * winners >= 3 * seeds);
    return minutes / winners;
}

TEST(merchants_who_survive_win_trader) {
    assert_near(survivors_win(ORR_PILOT_MERCHANT, "trader", 16), 75, 45);
}

TEST(auto_wins_frontier_if_it_survives) {
    survivors_win(ORR_PILOT_AUTO, "frontier", 8);
}

TEST(a_merchant_with_no_credits_mines_its_way_back) {
    assert_wins(ORR_PILOT_MERCHANT,
                make_world("trader", "broke", "ship.credits=0", "hazards.enabled=false"));
    assert_wins(ORR_PILOT_AUTO,
                make_world("frontier", "broke", "ship.credits=0", "hazards.enabled=false"));
}

TEST(auto_plays_as_the_specialist_that_the_objectives_call_for) {
    const char *const presets[] = {"maze", "trader"};
    const uint32_t specialists[] = {ORR_PILOT_EXPLORER, ORR_PILOT_MERCHANT};
    for (int i = 0; i < 2; i++) {
        orr_world *world = make_world(presets[i], "alike", "galaxy.systems=12");
        orr_world *twin = clone_world(world);
        play_out(world, ORR_PILOT_AUTO);
        play_out(twin, specialists[i]);
        assert_true(same_saves(world, twin));
        orr_world_free(world);
        orr_world_free(twin);
    }
}

TEST(auto_meets_objectives_that_no_preset_has) {
    const char *objectives =
        "{\"objectives\": {\"cartographer\": null,"
        "\"far\": {\"kind\": \"place\", \"place\": {\"system\": 7}},"
        "\"wide\": {\"kind\": \"build\", \"build\": \"tether_3\", \"requires\": [\"far\"]},"
        "\"wise\": {\"kind\": \"research\", \"research\": \"system_gates\", \"goal\": 4}}}";
    assert_wins(ORR_PILOT_AUTO, make_world("maze", "own", "galaxy.systems=12", objectives));
}

TEST(a_pilot_takes_over_from_a_careless_hand) {
    for (uint32_t seed = 1; seed <= (tests_are_light() ? 1U : 4U); seed++) {
        orr_world *world = make_world("frontier", nth_seed(seed), "hazards.enabled=false");
        let_fly(world, &A_PILOT(ORR_PILOT_AUTO), 15000ULL * seed);
        let_fly(world, &A_PILOT(ORR_PILOT_RANDOM), 5000);
        assert_wins(ORR_PILOT_AUTO, world);
    }
}

TEST(the_random_pilot_never_breaks_an_invariant) {
    uint64_t refused = 0, commands = 0;
    for (uint32_t seed = 0; seed < (tests_are_light() ? 3U : 12U); seed++) {
        orr_world *world =
            make_world(orr_preset_name(seed % 3), nth_seed(seed), "galaxy.systems=9");
        orr_pilot pilot = A_PILOT(ORR_PILOT_RANDOM);
        for (int round = 0; round < 400; round++) {
            orr_verdict verdict = {.size = sizeof verdict};
            let_fly(world, &pilot, 73);
            assert_ok(orr_world_verify(world, round % 20 ? ORR_VERIFY_QUICK : 0, &verdict, NULL));
            assert_string_equal(verdict.message, "");
            assert_true(verdict.ok);
        }
        refused += pilot.refused;
        commands += pilot.commands;
        orr_world_free(world);
    }
    assert_in_range(100 * refused / commands, 10, 60);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_explorer_finishes_every_maze),
        cmocka_unit_test(the_explorer_is_not_trapped_on_a_chord),
        cmocka_unit_test(the_explorer_finishes_a_maze_larger_than_its_search),
        cmocka_unit_test(the_explorer_copes_with_other_rules),
        cmocka_unit_test(merchants_who_survive_win_trader),
        cmocka_unit_test(auto_wins_frontier_if_it_survives),
        cmocka_unit_test(a_merchant_with_no_credits_mines_its_way_back),
        cmocka_unit_test(auto_plays_as_the_specialist_that_the_objectives_call_for),
        cmocka_unit_test(auto_meets_objectives_that_no_preset_has),
        cmocka_unit_test(a_pilot_takes_over_from_a_careless_hand),
        cmocka_unit_test(the_random_pilot_never_breaks_an_invariant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
