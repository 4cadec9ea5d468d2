// Each pilot wins the preset that it is meant for, on the first seeds of the sweeps in the manual.
#include "support/pilots.h"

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
    explore_mazes("galaxy.systems=25", 25, tests_are_light() ? 3 : 12);
    explore_mazes("galaxy.systems=90", 90, 1);
}

// Plays seeds until enough are won, and none may end but in a win or a wreck. Who survives is luck,
// which the manual's sweeps measure. Gives the minutes that the winners took, on average.
static double survivors_win(uint32_t kind, const char *preset, uint32_t most_winners) {
    const uint32_t wanted = tests_are_light() ? 2 : most_winners;
    uint32_t winners = 0;
    double minutes = 0;
    for (uint32_t seed = 1; winners < wanted; seed++) {
        assert_in_range(seed, 1, 20);
        orr_world *world = make_world(preset, nth_seed(seed));
        const orr_career career = play_out(world, kind);
        const orr_ship ship = read_row(orr_ship, world, ORR_VIEW_SHIP);
        assert_true(career.won ? ship.credits >= 100000 : ship.state == ORR_SHIP_DESTROYED);
        winners += career.won;
        minutes += career.won ? (double)career.won_tick / 600 : 0;
        orr_world_free(world);
    }
    return minutes / winners;
}

TEST(merchants_who_survive_win_trader) {
    assert_near(survivors_win(ORR_PILOT_MERCHANT, "trader", 5), 75, 45);
}

TEST(auto_wins_frontier_if_it_survives) {
    survivors_win(ORR_PILOT_AUTO, "frontier", 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_explorer_finishes_every_maze),
        cmocka_unit_test(merchants_who_survive_win_trader),
        cmocka_unit_test(auto_wins_frontier_if_it_survives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
