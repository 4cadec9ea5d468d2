// Pilots under other rules and objectives, from a bad start, and at random.
#include "support/pilots.h"

#define SHORT_AND_SAFE                                                                             \
    "objectives.fortune.goal=15000", "hazards.enabled=false", "combat.hostiles=false"

static void assert_wins(uint32_t kind, orr_world *world) {
    assert_true(play_out(world, kind).won);
    orr_world_free(world);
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

TEST(a_merchant_with_no_credits_mines_its_way_back) {
    assert_wins(ORR_PILOT_MERCHANT,
                make_world("trader", "broke", "ship.credits=0", SHORT_AND_SAFE));
    assert_wins(ORR_PILOT_AUTO, make_world("frontier", "broke", "ship.credits=0", SHORT_AND_SAFE));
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

TEST(auto_finds_a_spot_in_a_kind_of_system) {
    const char *objectives =
        "{\"objectives\": {\"cartographer\": null, \"go\": {\"kind\": \"place\", \"place\": {"
        "\"zone\": \"middle\", \"type\": \"main_sequence\", \"x\": 9000, \"within\": 20}}}}";
    for (uint32_t seed = 1; seed <= 3; seed++)
        assert_wins(ORR_PILOT_AUTO,
                    make_world("maze", nth_seed(seed), "galaxy.systems=25", objectives));
}

TEST(a_pilot_takes_over_from_a_careless_hand) {
    for (uint32_t seed = 1; seed <= (tests_are_light() ? 1U : 4U); seed++) {
        orr_world *world = make_world("frontier", nth_seed(seed), SHORT_AND_SAFE);
        let_fly(world, &A_PILOT(ORR_PILOT_AUTO), 5000ULL * seed);
        let_fly(world, &A_PILOT(ORR_PILOT_RANDOM), 5000);
        assert_false(read_row(orr_career, world, ORR_VIEW_CAREER).won);
        assert_wins(ORR_PILOT_AUTO, world);
    }
}

TEST(the_random_pilot_never_breaks_an_invariant) {
    uint64_t refused = 0, commands = 0;
    for (uint32_t seed = 0; seed < (tests_are_light() ? 3U : 9U); seed++) {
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
        cmocka_unit_test(the_explorer_is_not_trapped_on_a_chord),
        cmocka_unit_test(the_explorer_finishes_a_maze_larger_than_its_search),
        cmocka_unit_test(the_explorer_copes_with_other_rules),
        cmocka_unit_test(a_merchant_with_no_credits_mines_its_way_back),
        cmocka_unit_test(auto_plays_as_the_specialist_that_the_objectives_call_for),
        cmocka_unit_test(auto_meets_objectives_that_no_preset_has),
        cmocka_unit_test(auto_finds_a_spot_in_a_kind_of_system),
        cmocka_unit_test(a_pilot_takes_over_from_a_careless_hand),
        cmocka_unit_test(the_random_pilot_never_breaks_an_invariant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
