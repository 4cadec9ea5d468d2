// Routes, against a search that follows every way for as long as it improves on another.
#include "support/star_map.h"

#include <math.h>
#include <stdio.h>

enum { MOST = 32, GOALS = 3 };

// Systems are numbered by id.
typedef struct Chart {
    size_t systems;
    double speed;
    const orr_lane *lanes[MOST][MOST];
    double crossings[MOST][MOST];
    orr_object gates[MOST][MOST];
} Chart;

typedef struct Walk {
    orr_id before, at;
    double costs[GOALS];
} Walk;

static void fill_chart(Chart *chart, const orr_world *world, const StarMap *map) {
    for (const orr_lane *lane = map->lanes; lane < map->lanes + map->lane_count; lane++) {
        if (lane->closures & ORR_CLOSED_TO_SHIPS) continue;
        const double length = star_distance(&map->stars[lane->a - 1], &map->stars[lane->b - 1]);
        chart->lanes[lane->a][lane->b] = chart->lanes[lane->b][lane->a] = lane;
        chart->crossings[lane->a][lane->b] = chart->crossings[lane->b][lane->a] =
            fmin(fmax(4.5 * pow(length / 1.2, 0.25), 3), 8);
    }
    for (orr_id system = 1; system <= chart->systems; system++) {
        size_t count;
        orr_object *objects =
            read_rows(orr_object, &count, world, ORR_INSPECT_OBJECTS, .target = system);
        for (size_t i = 0; i < count; i++) chart->gates[system][objects[i].to] = objects[i];
        free(objects);
    }
}

static Walk jump(const Chart *chart, Walk walk, orr_id to) {
    const orr_object *in = &chart->gates[walk.at][walk.before], *out = &chart->gates[walk.at][to];
    const double flight = walk.before ? hypot(in->x - out->x, in->y - out->y) : 0;
    walk.costs[ORR_ROUTE_FEWEST_JUMPS]++;
    walk.costs[ORR_ROUTE_FASTEST] += flight / chart->speed + chart->crossings[walk.at][to];
    walk.costs[ORR_ROUTE_SAFEST] += chart->lanes[walk.at][to]->danger;
    walk.before = walk.at;
    walk.at = to;
    return walk;
}

static bool is_better(const Walk *walk, const Walk *best, int goal) {
    const int tie_break =
        goal == ORR_ROUTE_FEWEST_JUMPS ? ORR_ROUTE_SAFEST : ORR_ROUTE_FEWEST_JUMPS;
    if (fabs(walk->costs[goal] - best->costs[goal]) > 1e-9)
        return walk->costs[goal] < best->costs[goal];
    return walk->costs[tie_break] < best->costs[tie_break];
}

static bool improves(Walk *best, const Walk *walk, int goal) {
    if (best->at && !is_better(walk, best, goal)) return false;
    *best = *walk;
    return true;
}

// The best walk to each system is kept in row 0, and by the system before it in the others.
// NOLINTNEXTLINE(misc-no-recursion)
static void walk_everywhere(const Chart *chart, Walk walk, int goal, Walk best[MOST][MOST]) {
    improves(&best[0][walk.at], &walk, goal);
    for (orr_id to = 1; to <= chart->systems; to++) {
        if (!chart->lanes[walk.at][to]) continue;
        const Walk next = jump(chart, walk, to);
        if (improves(&best[walk.at][to], &next, goal)) walk_everywhere(chart, next, goal, best);
    }
}

static void check_route(const Chart *chart, const orr_world *world, const orr_query *query,
                        const Walk *best) {
    orr_hop hops[MOST];
    orr_rows rows = ORR_ROWS(hops);
    if (!best->at) {
        assert_refused(ask(world, query, &rows), ORR_NO_ROUTE, "no open lanes");
        return;
    }
    assert_ok(ask(world, query, &rows));
    assert_true(hops[0].system == query->origin && hops[0].lane == 0 && hops[0].seconds == 0);
    Walk walk = {.at = query->origin};
    for (const orr_hop *hop = hops + 1; hop < hops + rows.count; hop++) {
        assert_non_null(chart->lanes[walk.at][hop->system]);
        assert_int_equal(hop->lane, chart->lanes[walk.at][hop->system]->id);
        walk = jump(chart, walk, hop->system);
        assert_near(hop->seconds, walk.costs[ORR_ROUTE_FASTEST], 1e-9);
        assert_near(hop->danger, walk.costs[ORR_ROUTE_SAFEST], 1e-9);
    }
    assert_int_equal(walk.at, query->target);
    for (int goal = 0; goal < GOALS; goal++)
        if (goal != ORR_ROUTE_FASTEST || query->option == ORR_ROUTE_FASTEST)
            assert_near(walk.costs[goal], best->costs[goal], 1e-9);
}

// Checks the routes between all pairs, and returns the number that have none.
static unsigned check_routes(const orr_world *world, bool truth, int64_t speed) {
    StarMap map = star_map_of_world(world);
    orr_rows lanes = {sizeof(orr_lane), map.lane_count, .data = map.lanes};
    if (truth) assert_ok(ask(world, A_QUERY(ORR_INSPECT_LANES), &lanes));
    Chart *chart = calloc(1, sizeof *chart);
    chart->systems = map.star_count;
    chart->speed = speed ? (double)speed : 600;
    fill_chart(chart, world, &map);
    unsigned parted = 0;
    orr_query query = *A_QUERY(truth ? ORR_INSPECT_ROUTE : ORR_VIEW_ROUTE, .value = (double)speed);
    for (query.option = 0; query.option < GOALS; query.option++)
        for (query.origin = 1; query.origin <= chart->systems; query.origin++) {
            Walk best[MOST][MOST] = {0};
            walk_everywhere(chart, (Walk){.at = query.origin}, (int)query.option, best);
            for (query.target = 1; query.target <= chart->systems; query.target++) {
                parted += !best[0][query.target].at;
                check_route(chart, world, &query, &best[0][query.target]);
            }
        }
    free(chart);
    star_map_free(&map);
    return parted;
}

static orr_world *numbered_world(const char *preset, unsigned number, const char *size) {
    char seed[16];
    snprintf(seed, sizeof seed, "%u", number);
    return make_world(preset, seed, size, "economy.enabled=false", "discovery.enabled=false");
}

TEST(routes_are_the_best_there_are) {
    static const int64_t speeds[] = {0, 1, 5000, 1000000};
    for (unsigned i = 0; i < (tests_are_light() ? 12U : 48U); i++) {
        orr_world *world = numbered_world(preset_terms[i % PRESET_COUNT].preset, i,
                                          i < 3 ? "galaxy.systems=2" : "galaxy.systems=24");
        assert_int_equal(check_routes(world, false, speeds[i % 4]), 0);
        orr_world_free(world);
    }
}

TEST(true_routes_follow_changed_lanes_and_a_players_what_was_heard) {
    unsigned parted = 0, parted_as_heard = 0;
    for (unsigned i = 0; i < 10; i++) {
        orr_world *world = numbered_world("trader", i, "galaxy.systems=16");
        size_t count;
        orr_lane *lanes = read_rows(orr_lane, &count, world, ORR_VIEW_LANES);
        for (uint32_t lane = i % 2; lane < count; lane += 2) {
            const orr_id id = lanes[lane].id;
            const double danger = lane % 3 * 0.5;
            const uint32_t closures = (lane / 2 + i) % 4;
            assert_ok(
                order(world, A_COMMAND(ORR_SET_LANE_DANGER, .target = id, .value = danger), NULL));
            assert_ok(order(
                world, A_COMMAND(ORR_SET_LANE_CLOSURES, .target = id, .option = closures), NULL));
        }
        free(lanes);
        parted += check_routes(world, true, 0);
        parted_as_heard += check_routes(world, false, 0);
        orr_world_free(world);
    }
    assert_true(parted > parted_as_heard);
}

TEST(a_short_route_in_a_large_galaxy_takes_little_memory) {
    Counter counter;
    counter_start(&counter);
    orr_rules *rules = rules_of_terms(&preset_terms[0], 50000);
    orr_world *world = world_with(.seed = "wide", .rules = rules, .allocator = &counter.allocator);
    orr_id end = 25000;
    for (int i = 0; i < 5; i++) {
        size_t count;
        orr_lane *lanes = read_rows(orr_lane, &count, world, ORR_VIEW_LANES, .target = end);
        end = lanes[count - 1].a + lanes[count - 1].b - end;
        free(lanes);
    }
    for (uint32_t goal = 0; goal < GOALS; goal++) {
        orr_rows rows = {.stride = sizeof(orr_hop)};
        counter.peak_bytes = counter.bytes;
        assert_ok(ask(
            world, A_QUERY(ORR_VIEW_ROUTE, .origin = 25000, .target = end, .option = goal), &rows));
        assert_true(rows.total > 1 && counter.peak_bytes - counter.bytes < 20000);
    }
    orr_world_free(world);
    orr_rules_free(rules);
}

TEST(a_route_needs_two_real_systems) {
    orr_world *world = make_world("maze", "a");
    orr_rows rows = {.stride = sizeof(orr_hop)};
    assert_refused(ask(world, A_QUERY(ORR_VIEW_ROUTE, .origin = 91, .target = 1), &rows),
                   ORR_NOT_FOUND, "no system 91");
    assert_refused(ask(world, A_QUERY(ORR_VIEW_ROUTE, .origin = 1, .target = 92), &rows),
                   ORR_NOT_FOUND, "no system 92");
    assert_refused(
        ask(world, A_QUERY(ORR_VIEW_ROUTE, .origin = 1, .target = 2, .value = -1), &rows),
        ORR_INVALID_ARGUMENT, "speed");
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_are_the_best_there_are),
        cmocka_unit_test(true_routes_follow_changed_lanes_and_a_players_what_was_heard),
        cmocka_unit_test(a_short_route_in_a_large_galaxy_takes_little_memory),
        cmocka_unit_test(a_route_needs_two_real_systems)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
