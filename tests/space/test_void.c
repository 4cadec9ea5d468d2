// The one space that systems share, and flying from one to the next through it.
#include "space/space.h"
#include "support/scenario.h"

#define open_world(...) make_world("frontier", __VA_ARGS__, QUIET, "tethers.enabled=false")
#define system_row(world, id) read_row(orr_system, world, ORR_VIEW_SYSTEMS, .target = (id))

static void assert_in_space(const orr_system *system, double x, double y, double space_x,
                            double space_y) {
    assert_near(space_x, system->x * 200000 + x, 1e-6);
    assert_near(space_y, system->y * 200000 + y, 1e-6);
}

#define ASSERT_IN_SPACE(system, row)                                                               \
    assert_in_space(system, (row).x, (row).y, (row).space_x, (row).space_y)

TEST(views_give_places_in_the_system_and_in_the_one_space) {
    orr_world *world = make_world("frontier", "places", QUIET, ALL_OPEN, "gates.enabled=false");
    step(world, 99);
    const orr_ship ship = the_ship(world);
    const orr_system home = system_row(world, ship.system);
    const orr_object gate = first_object(world, ORR_OBJECT_GATE);
    const orr_object cluster = first_object(world, ORR_OBJECT_ASTEROIDS);
    orr_orbit orbit;
    assert_ok(ask(world, A_QUERY(ORR_VIEW_ORBITS), &(orr_rows)ORR_ROW(&orbit)));
    assert_near(read_row(orr_galaxy, world, ORR_VIEW_GALAXY).scale, 200000, 0);
    assert_in_space(&home, 0, 0, home.space_x, home.space_y);
    ASSERT_IN_SPACE(&home, ship);
    ASSERT_IN_SPACE(&home, gate);
    ASSERT_IN_SPACE(&home, cluster);
    ASSERT_IN_SPACE(&home, orbit);
    give(world, ORR_JUMP, .target = gate.id);
    await_event(world, ORR_EVENT_JUMP_STARTED, 400);
    step(world, 20);
    assert_near(the_ship(world).space_x, the_ship(world).map_x * 200000, 1e-6);
    orr_world_free(world);
}

TEST(a_ship_crosses_one_spacing_by_hand_in_about_four_minutes_without_a_jolt) {
    static const char next_door[] =
        "{\"scenario\": {\"enabled\": true, \"systems\": {\"a\": {\"x\": 1, \"y\": 1},"
        "\"b\": {\"x\": 2, \"y\": 1}}, \"lanes\": {\"ab\": {\"a\": \"a\", \"b\": \"b\"}}}}";
    for (uint32_t seed = 0; seed < 2; seed++) {
        orr_world *world = open_world("void", clock_for(seed), next_door);
        const uint32_t rate = tick_rate(world);
        give(world, ORR_PLACE_SHIP, .y = 30000);
        give(world, ORR_STEER, .value = 1, .option = 1);
        step(world, rate);
        orr_ship ship = the_ship(world);
        while (ship.system == 1 || ship.x < 0) {
            const orr_ship before = ship;
            step(world, 1);
            ship = the_ship(world);
            assert_near(ship.space_x - before.space_x, 880.0 / rate, 1e-6);
            assert_near(ship.x - ship.previous_x, 880.0 / rate, 1e-6);
            assert_true(fabs(ship.x) < 103000);
        }
        assert_near((double)the_tick(world) / rate, 200000.0 / 880, 1);
        assert_int_equal(read_row(orr_career, world, ORR_VIEW_CAREER).systems_visited, 2);
        give(world, ORR_STEER, .x = -PI / 2, .value = 1);
        assert_sound(world, 0);
        orr_world_free(world);
    }
}

static void assert_in_nearest_system(const orr_world *world, const orr_star *stars, size_t count) {
    const orr_ship ship = the_ship(world);
    for (const orr_star *star = stars; star < stars + count; star++)
        assert_true(hypot(star->x * 200000 - ship.space_x, star->y * 200000 - ship.space_y) >=
                    hypot(ship.x, ship.y) - 2000.001);
}

TEST(the_autopilot_flies_to_a_far_point_through_the_systems_between) {
    for (uint32_t seed = 0; seed < seed_count(8); seed++) {
        orr_world *world =
            open_world(nth_seed(seed), "galaxy.systems=20", "ship.stats.boost_speed=9000",
                       seed % 2 ? "discovery.enabled=true" : "discovery.enabled=false");
        const orr_system home = system_row(world, the_ship(world).system);
        size_t count;
        orr_star *stars = read_rows(orr_star, &count, world, ORR_VIEW_STARS);
        const orr_system goal = system_row(world, (home.id + 9) % 20 + 1);
        give(world, ORR_FLY_TO, .x = goal.space_x - home.space_x,
             .y = goal.space_y - home.space_y + 30000);
        orr_world *whole = clone_world(world);
        while (the_ship(world).state == ORR_SHIP_AUTOPILOT) {
            step(world, 1);
            assert_in_nearest_system(world, stars, count);
            if (the_tick(world) % 200 == 0) world = reload_world(world);
        }
        assert_int_equal(the_ship(world).system, goal.id);
        assert_near(hypot(the_ship(world).x, the_ship(world).y - 30000), 0, 1e-3);
        step(whole, the_tick(world));
        assert_true(same_saves(whole, world));
        free(stars);
        orr_world_free(whole);
        orr_world_free(world);
    }
}

TEST(an_order_for_an_object_keeps_a_ship_in_that_system) {
    orr_world *world = open_world("back", narrows());
    give(world, ORR_PLACE_SHIP, .x = 150000, .y = -150000);
    give(world, ORR_DOCK, .target = first_object(world, ORR_OBJECT_HOME).id);
    await_event(world, ORR_EVENT_DOCKED, 3000);
    assert_int_equal(the_ship(world).system, SOL);
    orr_world_free(world);
}

TEST(switched_off_a_ship_stays_in_its_system) {
    for (int on = 0; on < 2; on++) {
        orr_world *world =
            open_world("off", narrows(), on ? "space.enabled=true" : "space.enabled=false");
        give(world, ORR_FLY_TO, .x = 170000, .y = -170000);
        await_event(world, ORR_EVENT_ARRIVED, 4000);
        assert_int_equal(the_ship(world).system, on ? VEGA : SOL);
        orr_world_free(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(views_give_places_in_the_system_and_in_the_one_space),
        cmocka_unit_test(a_ship_crosses_one_spacing_by_hand_in_about_four_minutes_without_a_jolt),
        cmocka_unit_test(the_autopilot_flies_to_a_far_point_through_the_systems_between),
        cmocka_unit_test(an_order_for_an_object_keeps_a_ship_in_that_system),
        cmocka_unit_test(switched_off_a_ship_stays_in_its_system),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
