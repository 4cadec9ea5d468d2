// Black holes: where they are, how their wells slow a ship, and that it always gets out.
#include "base/random.h"
#include "space/space.h"
#include "support/scenario.h"

#define maw_world(...) make_world("frontier", __VA_ARGS__, narrows(), QUIET)
#define the_maw(world) read_row(orr_system, world, ORR_VIEW_SYSTEMS, .target = MAW)

// Written out from the manual.
static double share_at(const orr_system *hole, const orr_ship *ship) {
    const double gap = hypot(ship->x, ship->y) - ship->radius - hole->horizon;
    const double height = fmin(fmax(gap / (hole->well - hole->horizon), 0), 1);
    return 0.05 + 0.95 * (3 * pow(height, 2) - 2 * pow(height, 3));
}

// Steps once, and checks the move against the cap and the horizon.
static orr_ship step_by(orr_world *world, const orr_system *hole, double top) {
    const orr_ship from = the_ship(world);
    step(world, 1);
    const orr_ship to = the_ship(world);
    const double dx = to.x - from.x, dy = to.y - from.y, length = hypot(dx, dy);
    assert_true(length * tick_rate(world) <= top * share_at(hole, &from) + 0.02);
    const double nearest =
        length > 0 ? fmin(fmax(-(from.x * dx + from.y * dy) / length / length, 0), 1) : 0;
    assert_true(hypot(from.x + nearest * dx, from.y + nearest * dy) >=
                hole->horizon + to.radius - 1e-7);
    return to;
}

TEST(just_the_black_holes_have_wells_three_radii_wide_within_the_core) {
    orr_world *world = make_world("frontier", "holes", QUIET, "galaxy.systems=3000");
    const uint32_t class = item_with_key(world, ORR_CATALOG_STAR_CLASSES, "black_hole");
    size_t count, holes = 0;
    orr_system *systems = read_rows(orr_system, &count, world, ORR_VIEW_SYSTEMS);
    for (const orr_system *system = systems; system < systems + count; system++) {
        assert_int_equal(system->horizon >= 360, system->star_class == class);
        assert_near(system->well, 3 * system->horizon, 0);
        assert_true(system->well <= 2048);
        holes += system->horizon > 0;
    }
    assert_true(holes > 20);
    free(systems);
    orr_world_free(world);
}

TEST(a_scenario_can_size_a_horizon_within_the_core) {
    orr_world *world =
        make_world("frontier", "sized", narrows(), "scenario.systems.maw.horizon=100");
    assert_near(the_maw(world).well, 300, 0);
    orr_world_free(world);
    world = maw_world("shrunk", "systems.core_radius=600");
    assert_near(the_maw(world).well, 600, 1e-9);
    orr_world_free(world);
}

// Gives the ship once it is pressed against the horizon.
static orr_ship dive(orr_world *world, const orr_system *hole, double angle, double top) {
    give(world, ORR_PLACE_SHIP, .target = MAW, .x = 2100 * cos(angle), .y = 2100 * sin(angle));
    give(world, ORR_STEER, .x = angle + PI, .value = 1, .option = 1);
    orr_ship ship = the_ship(world);
    for (uint32_t left = 60 * tick_rate(world);
         hypot(ship.x, ship.y) > hole->horizon + ship.radius + 1e-3; left--) {
        assert_true(left > 0);
        ship = step_by(world, hole, top);
    }
    return ship;
}

TEST(a_ship_at_the_horizon_always_gets_out_by_hand_or_by_autopilot) {
    static const char *const engines[] = {
        "ship.stats.thrust=900", "ship.stats.thrust=40",
        "{\"ship\":{\"stats\":{\"thrust\":1e6,\"boost_speed\":50000}}}"};
    for (uint32_t seed = 0; seed < seed_count(36); seed++) {
        orr_world *world = maw_world(nth_seed(seed), clock_for(seed), engines[seed % 3]);
        const orr_system hole = the_maw(world);
        const double top = the_ship(world).boost_speed;
        Random random = {seed};
        orr_ship ship = dive(world, &hole, random_between(&random, -PI, PI), top);
        const double out = atan2(ship.y, ship.x), swerve = random_between(&random, -1, 1);
        const bool by_hand = seed % 4 < 2;
        if (by_hand)
            give(world, ORR_STEER, .x = out + swerve * PI / 2, .value = 1);
        else
            give(world, ORR_FLY_TO, .x = 2500 * cos(out + swerve * PI),
                 .y = 2500 * sin(out + swerve * PI));
        for (uint32_t left = 90 * tick_rate(world); hypot(ship.x, ship.y) < hole.well + ship.radius;
             left--) {
            assert_true(left > 0);
            ship = step_by(world, &hole, by_hand ? ship.speed : top);
        }
        assert_sound(world, 0);
        orr_world_free(world);
    }
}

TEST(the_cap_at_the_horizon_is_a_twentieth_and_thrust_is_whole) {
    orr_world *world = maw_world("crawl", clock_for(1));
    const orr_system hole = the_maw(world);
    dive(world, &hole, 0, 880);
    give(world, ORR_STEER, .value = 1);
    assert_near(step_by(world, &hole, 600).vx, 900.0 / 120, 1e-6);
    step(world, 5);
    assert_near(the_ship(world).vx, 600.0 / 20, 0.01);
    orr_world_free(world);
}

TEST(the_autopilot_goes_round_a_well_and_stops_short_of_a_horizon) {
    orr_world *world = maw_world("round", "tethers.enabled=false");
    const orr_system hole = the_maw(world);
    give(world, ORR_PLACE_SHIP, .target = MAW, .x = -2300);
    give(world, ORR_FLY_TO, .x = 2300, .y = 10);
    for (orr_ship ship = the_ship(world); ship.state == ORR_SHIP_AUTOPILOT;) {
        ship = step_by(world, &hole, 880);
        assert_near(share_at(&hole, &ship), 1, 1e-12);
    }
    assert_near(the_ship(world).x, 2300, 1e-3);
    give(world, ORR_FLY_TO, .x = 0, .y = 0);
    const orr_event arrival = await_event(world, ORR_EVENT_ARRIVED, 600);
    assert_near(hypot(arrival.x, arrival.y), hole.horizon + 23 + 16, 1e-3);
    give(world, ORR_PLACE_SHIP, .x = 1);
    assert_near(the_ship(world).x, hole.horizon + 23 + 16, 1e-9);
    orr_world_free(world);
}

TEST(switched_off_a_black_hole_is_only_a_class_of_star) {
    orr_world *world = maw_world("off", "black_holes.enabled=false");
    assert_near(the_maw(world).horizon, 0, 0);
    give(world, ORR_PLACE_SHIP, .target = MAW, .x = -1000);
    give(world, ORR_STEER, .value = 1);
    step(world, 30);
    assert_true(the_ship(world).x > 500);
    assert_near(the_ship(world).vx, 600, 1e-9);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(just_the_black_holes_have_wells_three_radii_wide_within_the_core),
        cmocka_unit_test(a_scenario_can_size_a_horizon_within_the_core),
        cmocka_unit_test(a_ship_at_the_horizon_always_gets_out_by_hand_or_by_autopilot),
        cmocka_unit_test(the_cap_at_the_horizon_is_a_twentieth_and_thrust_is_whole),
        cmocka_unit_test(the_autopilot_goes_round_a_well_and_stops_short_of_a_horizon),
        cmocka_unit_test(switched_off_a_black_hole_is_only_a_class_of_star),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
