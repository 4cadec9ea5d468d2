#include "draws.h"
#include "geometry/sweep.h"
#include "support/check.h"

static Sweep push(const Space *space, Sweep sweep, Vec2 thrust, double seconds, int steps) {
    for (int i = 0; i < steps; i++) {
        const Vec2 from = sweep.position, velocity = vec_along(sweep.velocity, thrust, seconds);
        sweep_move(space, from, velocity, seconds, &sweep);
        assert_true(least_room(space, from, sweep.position, 8) >= 0);
        assert_true(vec_length(sweep.velocity) <= vec_length(velocity) * (1 + 1e-12));
        assert_true(vec_distance(from, sweep.position) <= vec_length(velocity) * seconds + 1e-5);
    }
    return sweep;
}

TEST(random_flights_stay_allowed_and_can_always_back_off) {
    for (uint64_t seed = 0; seed < (tests_are_light() ? 20U : 200U); seed++) {
        Random random = {seed};
        Disc zones[32], solids[26];
        const Space space = draw_space(&random, zones, solids);
        Sweep sweep = {.position = draw_allowed(&random, &space, 0)};
        for (int burn = 0; burn < 40; burn++) {
            const double seconds = (double[]){1. / 120, 0.1, 1, 100}[random_below(&random, 4)];
            sweep = push(&space, sweep, vec_scale(draw_direction(&random), 900), seconds, 25);
            const Vec2 from = sweep.position, step = draw_direction(&random);
            if (least_room(&space, from, vec_add(from, step), 50) < 1e-3) continue;
            Sweep away;
            sweep_move(&space, from, step, 1, &away);
            assert_near(vec_distance(away.position, vec_add(from, step)), 0, 1e-9);
        }
    }
}

TEST(no_speed_crosses_a_thin_gap) {
    const Space space = {.zones = (Disc[]){{{0, 0}, 5120}, {{10240.2, 0}, 5120}}, .zone_count = 2};
    for (int power = 10; power < 60; power++) {
        Sweep sweep;
        sweep_move(&space, (Vec2){5100, 0}, (Vec2){ldexp(1, power), 0}, 0.1, &sweep);
        assert_near(sweep.position.x, 5120, 2 * SKIN);
        assert_int_equal(sweep.contact_count, 1);
        assert_true(sweep.contacts[0].boundary);
        assert_near(sweep.contacts[0].normal.x, 1, 1e-12);
    }
}

TEST(a_contact_takes_only_the_inward_velocity) {
    const Space space = {.solids = &(Disc){{0, 0}, 100}, .solid_count = 1};
    Sweep sweep;
    sweep_move(&space, (Vec2){-130, -40}, (Vec2){30, 40}, 2, &sweep);
    assert_near(vec_distance(sweep.velocity, (Vec2){0, 40}), 0, 1e-5);
    assert_near(vec_distance(sweep.position, (Vec2){-100, 40}), 0, 1e-5);
    assert_near(vec_distance(sweep.contacts[0].point, (Vec2){-100, 0}), 0, 1e-5);
    assert_near(sweep.contacts[0].speed, 30, 1e-5);
}

TEST(sliding_inside_a_rim_keeps_its_pace) {
    const Space space = {.zones = &(Disc){{0, 0}, 5120}, .zone_count = 1};
    for (int rate = 10; rate <= 120; rate += 110) {
        const Sweep start = {.position = {5120, 0}, .velocity = {0, 600}};
        const Vec2 end = push(&space, start, (Vec2){0, 0}, 1. / rate, 10 * rate).position;
        assert_near(atan2(end.y, end.x) * 5120, 6000, 40);
    }
}

TEST(a_wedge_brings_a_point_to_rest) {
    const Space space = {.solids = (Disc[]){{{0, 80}, 100}, {{0, -80}, 100}}, .solid_count = 2};
    const Sweep end = push(&space, (Sweep){.position = {-200, 9}}, (Vec2){900, 0}, 0.1, 50);
    assert_near(vec_distance(end.position, (Vec2){-60, 0}), 0, 1e-4);
    assert_near(vec_length(end.velocity), 0, 0);
}

TEST(a_point_astray_can_only_come_back) {
    const Space space = {&(Disc){{0, 0}, 5120}, &(Disc){{0, 0}, 100}, 1, 1};
    const double cases[][3] = {{50, -10, 50}, {50, 10, 60}, {6000, 10, 6000}, {6000, -10, 5990}};
    for (int i = 0; i < 4; i++) {
        Sweep sweep;
        sweep_move(&space, (Vec2){cases[i][0], 0}, (Vec2){cases[i][1], 0}, 1, &sweep);
        assert_near(sweep.position.x, cases[i][2], 1e-9);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_flights_stay_allowed_and_can_always_back_off),
        cmocka_unit_test(no_speed_crosses_a_thin_gap),
        cmocka_unit_test(a_contact_takes_only_the_inward_velocity),
        cmocka_unit_test(sliding_inside_a_rim_keeps_its_pace),
        cmocka_unit_test(a_wedge_brings_a_point_to_rest),
        cmocka_unit_test(a_point_astray_can_only_come_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
