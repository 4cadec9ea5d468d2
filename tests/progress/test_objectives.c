// Objectives, winning and losing.
#include "play.h"

static void visit_all_but(orr_world *world, orr_id count, orr_id skipped) {
    for (orr_id system = 1; system <= count; system++)
        if (system != skipped) GIVE(world, ORR_PLACE_SHIP, .target = system, .x = 30000);
}

TEST(trader_is_won_once_at_100000_credits) {
    orr_world *world = make_world("trader", "a");
    GIVE(world, ORR_GIVE_CREDITS, .amount = 94999);
    assert_int_equal(read_row(orr_objective, world, ORR_VIEW_OBJECTIVES).reached, 99999);
    assert_false(career_of(world).won);
    GIVE(world, ORR_GIVE_CREDITS, .amount = 1);
    assert_true(career_of(world).won);
    GIVE(world, ORR_GIVE_CREDITS, .amount = -5);
    world = reload_world(world);
    GIVE(world, ORR_GIVE_CREDITS, .amount = 5);
    assert_int_equal(told(world, ORR_EVENT_OBJECTIVE_DONE).count, 1);
    assert_int_equal(told(world, ORR_EVENT_WON).count, 1);
    REFUSED(world, ORR_ALREADY_DONE, "complete", 0, ORR_COMPLETE_OBJECTIVE, .item = 1);
    orr_world_free(world);
}

TEST(frontier_also_needs_10_systems) {
    orr_world *world = make_world("frontier", "a");
    GIVE(world, ORR_GIVE_CREDITS, .amount = 95000);
    visit_all_but(world, 9, 9);
    assert_true(career_of(world).systems_visited == 9 && !career_of(world).won);
    visit_all_but(world, 9, 0);
    assert_true(career_of(world).won);
    orr_world_free(world);
}

TEST(maze_is_won_by_visiting_every_system) {
    orr_world *world = make_world("maze", "a", "galaxy.systems=25");
    visit_all_but(world, 25, 1);
    assert_false(career_of(world).won);
    visit_all_but(world, 25, 0);
    assert_true(career_of(world).won);
    assert_int_equal(told(world, ORR_EVENT_SYSTEM_VISITED).count, 24);
    orr_world_free(world);
}

TEST(objectives_wait_for_those_that_they_require) {
    orr_world *world = make_world(
        "maze", "a",
        "{\"objectives\": {\"cartographer\": {\"optional\": true},"
        "\"learn\": {\"kind\": \"research\", \"research\": \"tether_1\", \"requires\": [\"make\"]},"
        "\"make\": {\"kind\": \"build\", \"build\": \"tether_1\", \"requires\": [\"word\"]},"
        "\"word\": {\"kind\": \"host\"},"
        "\"go\": {\"kind\": \"place\", \"place\": {\"x\": 2000, \"y\": 0, \"within\": 300}}}}");
    size_t count;
    orr_objective *rows = read_rows(orr_objective, &count, world, ORR_VIEW_OBJECTIVES);
    assert_true(rows[1].state == ORR_TASK_LOCKED && rows[1].waits_for == 3);
    assert_int_equal(rows[3].state, ORR_TASK_ACTIVE);
    assert_true(rows[4].x == 2000 && rows[4].y == 0 && rows[4].within == 300);
    assert_true(!rows[4].system && !rows[4].zone && !rows[4].type && rows[3].within == 0);
    free(rows);
    GIVE(world, ORR_COMPLETE_OBJECTIVE, .item = 4);
    assert_true(career_of(world).objectives_done == 3 && !career_of(world).won);
    GIVE(world, ORR_PLACE_SHIP, .target = home_of(world), .x = 1000);
    GIVE(world, ORR_FLY_TO, .x = 3000);
    step(world, 200);
    assert_true(career_of(world).won);
    orr_world_free(world);
}

TEST(a_place_can_be_a_system) {
    orr_world *world = make_world("maze", "a",
                                  "{\"objectives\": {\"cartographer\": null,"
                                  "\"go\": {\"kind\": \"place\", \"place\": {\"system\": 3}}}}");
    visit_all_but(world, 4, 3);
    assert_false(career_of(world).won);
    visit_all_but(world, 3, 0);
    assert_true(career_of(world).won);
    orr_world_free(world);
}

TEST(the_view_of_a_place_is_enough_to_find_it) {
    orr_world *world =
        make_world("maze", "a",
                   "{\"objectives\": {\"cartographer\": null, \"go\": {\"kind\": \"place\","
                   "\"place\": {\"zone\": \"far\", \"type\": \"main_sequence\"}}}}");
    const orr_objective goal = read_row(orr_objective, world, ORR_VIEW_OBJECTIVES);
    size_t count;
    orr_system *systems = read_rows(orr_system, &count, world, ORR_INSPECT_SYSTEMS);
    for (size_t i = 0; i < count && !career_of(world).won; i++) {
        GIVE(world, ORR_PLACE_SHIP, .target = systems[i].id, .x = 30000);
        assert_int_equal(career_of(world).won,
                         systems[i].zone == goal.zone && systems[i].type == goal.type);
    }
    assert_true(career_of(world).won);
    free(systems);
    orr_world_free(world);
}

TEST(losing_the_ship_loses_until_the_host_respawns_it) {
    orr_world *world = make_world("trader", "a");
    GIVE(world, ORR_DAMAGE_SHIP, .value = 1000);
    world = reload_world(world);
    step(world, 10);
    assert_true(career_of(world).lost);
    assert_int_equal(told(world, ORR_EVENT_LOST).count, 1);
    GIVE(world, ORR_RESPAWN_SHIP);
    assert_false(career_of(world).lost);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trader_is_won_once_at_100000_credits),
        cmocka_unit_test(frontier_also_needs_10_systems),
        cmocka_unit_test(maze_is_won_by_visiting_every_system),
        cmocka_unit_test(objectives_wait_for_those_that_they_require),
        cmocka_unit_test(a_place_can_be_a_system),
        cmocka_unit_test(the_view_of_a_place_is_enough_to_find_it),
        cmocka_unit_test(losing_the_ship_loses_until_the_host_respawns_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
