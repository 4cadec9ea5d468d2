#include "draws.h"
#include "geometry/path.h"
#include "geometry/sweep.h"
#include "support/check.h"

#include <string.h>

enum { CELL = 160, SIDE = 601, CELLS = SIDE * SIDE };

// The oracle: cells joined to the start by steps that have room all the way.
typedef struct Flood {
    bool seen[CELLS];
    int reached[CELLS], count;
    Vec2 start;
} Flood;

static Vec2 place_of(const Flood *flood, int cell) {
    const int column = cell % SIDE - SIDE / 2, row = cell / SIDE - SIDE / 2;
    return vec_along(flood->start, (Vec2){column, row}, CELL);
}

static void flood_from(Flood *flood, const Space *space, Vec2 start) {
    memset(flood->seen, 0, sizeof flood->seen);
    flood->start = start;
    flood->reached[0] = CELLS / 2;
    flood->count = 1;
    for (int next = 0; next < flood->count; next++) {
        for (int way = 0; way < 4; way++) {
            const int from = flood->reached[next], to = from + (int[]){1, -1, SIDE, -SIDE}[way];
            if (to < 0 || to >= CELLS || to % SIDE == 0 || to == CELLS / 2 || flood->seen[to])
                continue;
            if (least_room(space, place_of(flood, from), place_of(flood, to), 4) < 25) continue;
            flood->seen[to] = true;
            flood->reached[flood->count++] = to;
        }
    }
}

static double checked_length(const Space *space, Vec2 from, const Path *path) {
    double length = 0;
    for (uint32_t i = 0; i < path->count; from = path->points[i++]) {
        assert_true(least_room(space, from, path->points[i], 200) > -1e-9);
        length += vec_distance(from, path->points[i]);
    }
    return length;
}

static void check_rims(const Space *space, const Flood *flood, Random *random) {
    for (uint32_t i = 0; i < space->solid_count; i++) {
        Path path;
        if (path_to_rim(space, flood->start, i, 10, 40, &path)) {
            checked_length(space, flood->start, &path);
            assert_near(disc_depth(space->solids[i], path.points[path.count - 1]), -5, 5.001);
            continue;
        }
        for (int j = 0; j < 2000; j++) {
            const Vec2 at =
                place_of(flood, flood->reached[random_below(random, (uint32_t)flood->count)]);
            const double gap = -disc_depth(space->solids[i], at);
            const Vec2 rim = vec_along(at, disc_normal(space->solids[i], at), 2 - gap);
            assert_true(gap > CELL || least_room(space, at, rim, 100) < 1);
        }
    }
}

TEST(whatever_a_flood_reaches_has_a_path) {
    static Flood flood;
    for (uint64_t seed = 0; seed < (tests_are_light() ? 4U : 30U); seed++) {
        Random random = {seed};
        Disc zones[32], solids[26];
        const Space space = draw_space(&random, zones, solids);
        flood_from(&flood, &space, draw_allowed(&random, &space, 25));
        for (int i = 0; i < 30; i++) {
            const Vec2 goal =
                place_of(&flood, flood.reached[random_below(&random, (uint32_t)flood.count)]);
            Path path;
            assert_true(path_to_point(&space, flood.start, goal, 40, &path));
            checked_length(&space, flood.start, &path);
            assert_near(vec_distance(path.points[path.count - 1], goal), 0, 0);
        }
        check_rims(&space, &flood, &random);
    }
}

// Whether a point is in a passage so narrow that paths may count it as closed.
static bool squeezed(const Space *space, Vec2 point) {
    for (uint32_t i = 0; i < space->solid_count; i++) {
        const Disc solid = space->solids[i];
        if (disc_depth(solid, point) < -60) continue;
        for (uint32_t j = 0; j < space->solid_count + space->zone_count; j++) {
            const double gap =
                j < space->solid_count
                    ? -disc_depth(space->solids[j], solid.centre) - solid.radius
                    : disc_depth(space->zones[j - space->solid_count], solid.centre) - solid.radius;
            if (gap > 0 && gap < solid.radius / 100) return true;
        }
    }
    return false;
}

TEST(a_point_driven_into_a_wedge_has_a_way_back) {
    for (uint64_t seed = 0; seed < (tests_are_light() ? 100U : 2000U); seed++) {
        Random random = {seed};
        Disc zones[32], solids[26];
        const Space space = draw_space(&random, zones, solids);
        const Vec2 home = draw_allowed(&random, &space, 25);
        const Vec2 velocity = vec_scale(draw_direction(&random), 600);
        Sweep sweep = {.position = home};
        for (int i = 0; i < 300 && !squeezed(&space, sweep.position); i++)
            sweep_move(&space, sweep.position, velocity, 0.1, &sweep);
        Path path;
        if (!path_to_point(&space, sweep.position, home, 40, &path)) fail_msg("seed %d", (int)seed);
        checked_length(&space, sweep.position, &path);
    }
}

TEST(a_way_round_is_near_the_shortest_and_keeps_its_margin) {
    const Space space = {.solids = &(Disc){{0, 0}, 460}, .solid_count = 1};
    const Vec2 from = {-1000, 0};
    Path path;
    assert_true(path_to_point(&space, from, (Vec2){1000, 0}, 40, &path));
    const double shortest = 1000 * sqrt(3) + 500 * PI / 3;
    assert_near(checked_length(&space, from, &path), shortest * 1.02, shortest * 0.02);
    assert_true(least_room(&space, from, path.points[0], 200) >= 40);
}

TEST(a_thin_neck_is_open_and_a_gap_or_a_plug_is_not) {
    Disc zones[] = {{{0, 0}, 5120}, {{10239.9, 0}, 5120}};
    Space space = {zones, &(Disc){{5120, 0}, 100}, 2, 0};
    const Vec2 from = {0, 3000}, goal = {10000, 3000};
    Path path;
    assert_true(path_to_point(&space, from, goal, 40, &path));
    checked_length(&space, from, &path);
    space.solid_count = 1;
    assert_false(path_to_point(&space, from, goal, 40, &path));
    space.solid_count = 0;
    zones[1].centre.x = 10240.2;
    assert_false(path_to_point(&space, from, goal, 40, &path));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_a_flood_reaches_has_a_path),
        cmocka_unit_test(a_point_driven_into_a_wedge_has_a_way_back),
        cmocka_unit_test(a_way_round_is_near_the_shortest_and_keeps_its_margin),
        cmocka_unit_test(a_thin_neck_is_open_and_a_gap_or_a_plug_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
