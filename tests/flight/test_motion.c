// Flying by hand and by autopilot, among solids and tethers.
#include "support/helm.h"

#include <math.h>
#include <stdio.h>

#define HALF_TURN 3.14159265358979323846

static double speed_of(const orr_ship *ship) {
    return hypot(ship->vx, ship->vy);
}

static double gap_to(const orr_ship *ship, const orr_object *object) {
    return hypot(ship->x - object->x, ship->y - object->y) - object->radius - ship->radius;
}

// Flies until the ship rests, or for `most` ticks, and checks every move.
static orr_ship watch(orr_world *world, uint64_t most) {
    orr_ship ship = the_ship(world);
    while (most-- > 0 && ship.state != ORR_SHIP_RESTING) {
        const orr_ship before = ship;
        step(world, 1);
        ship = the_ship(world);
        assert_legal_move(world, &before, &ship);
        assert_true(ship.previous_x == before.x && ship.previous_y == before.y);
        assert_true(speed_of(&ship) <= ship.boost_speed * (1 + 1e-9));
    }
    return ship;
}

TEST(a_ship_starts_at_rest_beside_the_home_world) {
    orr_world *world = make_world("maze", "start");
    const orr_ship ship = the_ship(world);
    const orr_object home = first_object(world, ORR_OBJECT_HOME);
    const orr_tether tether = read_row(orr_tether, world, ORR_VIEW_TETHERS);
    assert_near(gap_to(&ship, &home), 16, 1e-9);
    assert_true(ship.state == ORR_SHIP_RESTING && !ship.docked && ship.credits == 5000);
    assert_true(ship.radius == 23 && ship.hull == 100 && ship.shields == 0);
    assert_true(ship.cargo_hold == 100 && ship.mineral_hold == 250);
    assert_true(tether.anchor == home.id && tether.radius == 5120 && tether.x == home.x);
    assert_near(read_row(orr_arc, world, ORR_VIEW_BOUNDARY).sweep, 2 * HALF_TURN, 1e-12);
    orr_world_free(world);
}

TEST(steering_obeys_thrust_top_speed_and_boost) {
    orr_world *world = make_world("trader", "steer");
    give(world, ORR_STEER, .value = 0.5);
    step(world, 2);
    assert_near(the_ship(world).vx, 90, 1e-9);
    step(world, 12);
    assert_near(the_ship(world).vx, 600, 1e-9);
    give(world, ORR_STEER, .value = 1, .option = 1);
    step(world, 4);
    assert_near(the_ship(world).vx, 880, 1e-9);
    give(world, ORR_STEER, .x = 1);
    step(world, 1);
    assert_near(the_ship(world).vx, 790, 1e-9);
    assert_near(the_ship(world).heading, 1, 1e-12);
    give(world, ORR_BRAKE);
    assert_int_equal(await_event(world, ORR_EVENT_ARRIVED, 100).tick, 19 + 9);
    orr_world_free(world);
}

TEST(a_ship_slides_off_a_solid) {
    orr_world *world = make_world("maze", "slide");
    const orr_object home = first_object(world, ORR_OBJECT_HOME);
    give(world, ORR_PLACE_SHIP, .x = home.x + home.radius + 400, .y = home.y + home.radius * 0.8);
    give(world, ORR_STEER, .x = HALF_TURN, .value = 1);
    const orr_ship ship = watch(world, 25);
    assert_true(ship.x < home.x && ship.y > home.y + home.radius);
    orr_world_free(world);
}

TEST(a_target_outside_becomes_the_nearest_point_of_the_boundary) {
    orr_world *world = make_world("maze", "edge");
    give(world, ORR_FLY_TO, .x = -3e8, .y = 4e8);
    const orr_ship ship = watch(world, 120);
    assert_true(ship.state == ORR_SHIP_RESTING);
    assert_near(ship.x, -3072, 1e-4);
    assert_near(ship.y, 4096, 1e-4);
    orr_event touch;
    assert_int_equal(events_of_kind(world, ORR_EVENT_TETHER_TOUCHED, &touch), 1);
    assert_near(hypot(touch.x, touch.y), 5120, 1e-9);
    assert_near(touch.value, atan2(4, -3), 1e-6);
    give(world, ORR_STEER, .x = touch.value + 0.5, .value = 1);
    watch(world, 100);
    assert_in_range(events_of_kind(world, ORR_EVENT_TETHER_TOUCHED, NULL), 9, 11);
    orr_world_free(world);
}

// The host's placing gives the ship a tether, here one that all but touches the home world's.
TEST(a_fast_ship_does_not_cross_a_hairline_gap) {
    static const char *const speeds[] = {"ship.stats.speed=880", "ship.stats.speed=1000000"};
    for (int i = 0; i < 2; i++) {
        orr_world *world = make_world("maze", "gap", speeds[i], "ship.stats.thrust=10000000");
        give(world, ORR_PLACE_SHIP, .x = 10240.2);
        give(world, ORR_STEER, .x = HALF_TURN, .value = 1, .option = 1);
        assert_near(watch(world, 100).x, 5120.2, 1e-3);
        give(world, ORR_FLY_TO, .x = 4000);
        await_event(world, ORR_EVENT_UNREACHABLE, 1);
        assert_true(watch(world, 100).x >= 5120.2);
        orr_world_free(world);
    }
}

TEST(the_autopilot_finds_the_neck_between_two_tethers) {
    orr_world *world = make_world("maze", "neck");
    give(world, ORR_PLACE_SHIP, .x = 10230);
    give(world, ORR_FLY_TO, .x = 10230, .y = 5000);
    watch(world, 200);
    give(world, ORR_FLY_TO, .y = 5000);
    const orr_ship ship = watch(world, 250);
    assert_near(hypot(ship.x, ship.y - 5000), 0, 1e-3);
    orr_world_free(world);
}

static void fly_around_home(int rate, double thrust, double speed) {
    char rules[200];
    (void)snprintf(rules, sizeof rules,
                   "{\"clock\": {\"ticks_per_second\": %d}, \"ship\": {\"stats\": {\"thrust\": %g, "
                   "\"speed\": %g, \"boost_speed\": %g}}}",
                   rate, thrust, speed, speed);
    orr_world *world = make_world("maze", "orbit", "galaxy.systems=5", rules);
    give(world, ORR_STEER, .x = 1, .value = 1);
    step(world, (uint64_t)rate);
    give(world, ORR_FLY_TO, .x = -700, .y = -30);
    const double seconds = 10 + 4000 / speed + 8 * sqrt(4000 / thrust);
    const orr_event arrival = await_event(world, ORR_EVENT_ARRIVED, (uint64_t)(seconds * rate));
    const orr_ship ship = the_ship(world);
    assert_near(hypot(arrival.x + 700, arrival.y + 30), 0, 1e-3);
    assert_true(ship.state == ORR_SHIP_RESTING && speed_of(&ship) == 0);
    orr_world_free(world);
}

TEST(the_autopilot_arrives_at_any_thrust_speed_and_tick_rate) {
    static const int rates[] = {1, 10, 120};
    static const double thrusts[] = {1, 30, 900, 1e5, 1e9}, speeds[] = {5, 880, 1e7};
    for (int i = 0; i < 45; i++) fly_around_home(rates[i % 3], thrusts[i / 9], speeds[i / 3 % 3]);
}

TEST(the_autopilot_is_as_quick_as_its_thrust_and_boost_allow) {
    orr_world *world = make_world("maze", "brisk");
    give(world, ORR_FLY_TO, .x = the_ship(world).x + 4400);
    assert_near((double)await_event(world, ORR_EVENT_ARRIVED, 100).tick,
                10 * (4400.0 / 880 + 880.0 / 900), 1.5);
    orr_world_free(world);
}

TEST(a_course_does_not_bend_around_an_undiscovered_solid) {
    orr_world *world = make_world("maze", "hidden");
    const orr_object rock = first_object(world, ORR_OBJECT_ASTEROIDS);
    give(world, ORR_PLACE_SHIP, .x = rock.x * 0.2, .y = rock.y * 0.2);
    give(world, ORR_FLY_TO, .x = rock.x, .y = rock.y);
    assert_true(read_row(orr_point, world, ORR_VIEW_COURSE).x == rock.x);
    const orr_ship ship = watch(world, 200);
    assert_near(gap_to(&ship, &rock), 16, 1e-3);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ship_starts_at_rest_beside_the_home_world),
        cmocka_unit_test(steering_obeys_thrust_top_speed_and_boost),
        cmocka_unit_test(a_ship_slides_off_a_solid),
        cmocka_unit_test(a_target_outside_becomes_the_nearest_point_of_the_boundary),
        cmocka_unit_test(a_fast_ship_does_not_cross_a_hairline_gap),
        cmocka_unit_test(the_autopilot_finds_the_neck_between_two_tethers),
        cmocka_unit_test(the_autopilot_arrives_at_any_thrust_speed_and_tick_rate),
        cmocka_unit_test(the_autopilot_is_as_quick_as_its_thrust_and_boost_allow),
        cmocka_unit_test(a_course_does_not_bend_around_an_undiscovered_solid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
