// Builds, and the tethers and stats that they give.
#include "play.h"

static void build_now(orr_world *world, const char *key) {
    const orr_build row = build_row(world, key, 0);
    if (row.lacks & ORR_LACKS_RESEARCH) GIVE(world, ORR_GRANT_RESEARCH, .item = row.research);
    if (row.missing_minerals) GIVE(world, ORR_GIVE_MINERALS, .amount = row.missing_minerals);
    GIVE(world, ORR_BUILD, .item = row.build);
    step(world, (uint64_t)row.seconds * 10);
}

TEST(a_build_is_paid_at_once_and_ends_on_time_after_take_off) {
    orr_world *world = make_world("maze", "a");
    const orr_object home = dock_at_home(world);
    GIVE(world, ORR_GRANT_RESEARCH, .item = node(world, "tether_2"));
    GIVE(world, ORR_GIVE_MINERALS, .amount = 230);
    assert_int_equal(build_row(world, "tether_2", 0).state, ORR_TASK_AVAILABLE);
    GIVE(world, ORR_BUILD, .item = recipe(world, "tether_2"));
    assert_int_equal(flagship(world).minerals, 30);
    assert_int_equal(build_row(world, "tether_2", 0).finish_tick, 300);
    GIVE(world, ORR_UNDOCK);
    GIVE(world, ORR_FLY_TO, .x = 3000, .y = 3000);
    step_with_a_save(world, 199);
    assert_int_equal(tether_at(world, home.id), 1);
    step_with_a_save(world, 1);
    assert_int_equal(tether_at(world, home.id), 2);
    world = reload_world(world);
    step(world, 500);
    const Told done = told(world, ORR_EVENT_BUILD_DONE);
    assert_true(done.count == 1 && done.last.tick == 300 && done.last.target == home.id);
    assert_int_equal(build_row(world, "tether_2", home.id).state, ORR_TASK_DONE);
    orr_world_free(world);
}

TEST(each_refusal_says_what_is_missing) {
    orr_world *world = make_world("frontier", "a", "builds.recipes.tether_2.credits=5001");
    const uint32_t second = recipe(world, "tether_2"), third = recipe(world, "tether_3");
    REFUSED(world, ORR_NOT_AT_PLANET, "docked", 0, ORR_BUILD, .item = second);
    dock_at_home(world);
    REFUSED(world, ORR_ALREADY_DONE, "built", 0, ORR_BUILD, .item = recipe(world, "tether_1"));
    REFUSED(world, ORR_NEEDS_RESEARCH, "Tether level 2", 0, ORR_BUILD, .item = second);
    assert_int_equal(build_row(world, "tether_3", 0).lacks,
                     ORR_LACKS_RESEARCH | ORR_LACKS_TETHER | ORR_LACKS_MINERALS);
    GIVE(world, ORR_GRANT_RESEARCH, .item = node(world, "tether_3"));
    REFUSED(world, ORR_NEEDS_TETHER, "level 2", 1, ORR_BUILD, .item = third);
    GIVE(world, ORR_GIVE_MINERALS, .amount = 150);
    REFUSED(world, ORR_NOT_ENOUGH_MINERALS, "50 more minerals", 50, ORR_BUILD, .item = second);
    GIVE(world, ORR_GIVE_MINERALS, .amount = 50);
    REFUSED(world, ORR_NOT_ENOUGH_CREDITS, "1 more credits", 1, ORR_BUILD, .item = second);
    GIVE(world, ORR_GIVE_CREDITS, .amount = 3);
    GIVE(world, ORR_BUILD, .item = second);
    assert_int_equal(flagship(world).credits, 2);
    REFUSED(world, ORR_BUILD_BUSY, "Tether 2", 200, ORR_BUILD, .item = third);
    orr_world_free(world);
}

TEST(a_station_takes_no_orders) {
    orr_world *world = make_world("maze", "a", "systems.home.station_chance=1");
    dock_at(world, true_object(world, home_of(world), ORR_OBJECT_STATION, 0));
    REFUSED(world, ORR_NOT_AT_PLANET, "planet", 0, ORR_BUILD, .item = recipe(world, "tether_1"));
    orr_world_free(world);
}

TEST(planet_builds_are_per_planet_and_ship_builds_once) {
    orr_world *world = make_world("maze", "a");
    const orr_object home = dock_at_home(world);
    build_now(world, "improved_storage");
    assert_int_equal(flagship(world).mineral_hold, 350);
    const orr_object planet = true_object(world, home.system, ORR_OBJECT_PLANET, 0);
    dock_at(world, planet);
    assert_int_equal(build_row(world, "improved_storage", 0).state, ORR_TASK_DONE);
    const char *const tethers[] = {"tether_1", "tether_2", "tether_3"};
    for (uint32_t level = 0; level < 3; level++) {
        assert_int_equal(tether_at(world, planet.id), level);
        build_now(world, tethers[level]);
    }
    assert_true(tether_at(world, planet.id) == 3 && tether_at(world, home.id) == 1);
    orr_world_free(world);
}

TEST(an_effect_never_lowers_a_stat) {
    orr_world *world = make_world("maze", "a");
    dock_at_home(world);
    build_now(world, "improved_storage");
    build_now(world, "advanced_arm");
    build_now(world, "improved_arm");
    assert_int_equal(told(world, ORR_EVENT_BUILD_DONE).count, 3);
    assert_near(flagship(world).mining_rate, 2, 0);
    orr_world_free(world);
}

TEST(a_repeatable_build_adds_its_bonus_each_time) {
    orr_world *world =
        make_world("trader", "a", "ship.stats.cargo_hold=100",
                   "{\"builds\": {\"recipes\": {\"pod\": {\"scope\": \"ship\", \"credits\": 100,"
                   "\"repeatable\": true, \"effects\": {\"bonuses\": {\"cargo_hold\": 10}}}}}}");
    dock_at_home(world);
    for (int i = 0; i < 3; i++) build_now(world, "pod");
    world = reload_world(world);
    assert_true(flagship(world).cargo_hold == 130 && flagship(world).credits == 4700);
    const orr_build pod = build_row(world, "pod", 0);
    assert_true(pod.times == 3 && pod.state == ORR_TASK_AVAILABLE);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_build_is_paid_at_once_and_ends_on_time_after_take_off),
        cmocka_unit_test(each_refusal_says_what_is_missing),
        cmocka_unit_test(a_station_takes_no_orders),
        cmocka_unit_test(planet_builds_are_per_planet_and_ship_builds_once),
        cmocka_unit_test(an_effect_never_lowers_a_stat),
        cmocka_unit_test(a_repeatable_build_adds_its_bonus_each_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
