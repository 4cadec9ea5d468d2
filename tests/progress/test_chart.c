// The chart, news of lanes, and the route to a destination.
#include "play.h"

#include <stdio.h>

#define OPEN_SPACE "hazards.enabled=false", "keys.enabled=false", "tethers.enabled=false"

typedef struct Way {
    orr_hop hops[MOST_ROWS];
    uint64_t count;
} Way;

#define way_by(world, ...) way_of(world, A_QUERY(__VA_ARGS__))

static Way way_of(const orr_world *world, const orr_query *query) {
    Way way;
    orr_rows rows = ORR_ROWS(way.hops);
    assert_ok(ask(world, query, &rows));
    way.count = rows.count;
    return way;
}

static Way way_out(const orr_world *world) {
    return way_by(world, ORR_VIEW_ROUTE, .origin = home_of(world), .target = 1);
}

static orr_chart_lane charted(const orr_world *world, orr_hop hop) {
    orr_chart_lane lanes[MOST_ROWS];
    orr_rows rows = ORR_ROWS(lanes);
    assert_ok(ask(world, A_QUERY(ORR_VIEW_CHART, .target = hop.system), &rows));
    size_t i = 0;
    while (lanes[i].id != hop.lane) i++;
    return lanes[i];
}

static void close_lane(orr_world *world, orr_hop hop, uint32_t closures) {
    GIVE(world, ORR_SET_LANE_CLOSURES, .target = hop.lane, .option = closures);
}

TEST(lanes_are_travelled_frontier_or_unexplored) {
    orr_world *world = make_world("maze", "a");
    const Way way = way_out(world);
    assert_int_equal(charted(world, way.hops[1]).state, ORR_LANE_FRONTIER);
    assert_false(charted(world, way.hops[1]).open);
    GIVE(world, ORR_GRANT_RESEARCH, .item = node(world, "system_gates"));
    jump_to(world, way.hops[1].system);
    assert_true(charted(world, way.hops[1]).open && !charted(world, way.hops[2]).open);
    assert_int_equal(charted(world, way.hops[1]).state, ORR_LANE_TRAVELLED);
    assert_int_equal(charted(world, way.hops[2]).state, ORR_LANE_FRONTIER);
    assert_int_equal(charted(world, way.hops[3]).state, ORR_LANE_UNEXPLORED);
    assert_int_equal(count_rows(world, ORR_VIEW_VISITS), 2);
    orr_world_free(world);
}

TEST(the_hull_pads_every_visited_system) {
    orr_world *world = make_world("maze", "a");
    for (orr_id system = 5; system < 90; system += 17) {
        size_t count, visited;
        orr_point *hull = read_rows(orr_point, &count, world, ORR_VIEW_CHART_HULL);
        orr_visit *visits = read_rows(orr_visit, &visited, world, ORR_VIEW_VISITS);
        for (size_t i = 0; i < count; i++) {
            const orr_point a = hull[i], b = hull[(i + 1) % count];
            double nearest = INFINITY;
            for (const orr_visit *at = visits; at < visits + visited; at++)
                nearest =
                    fmin(nearest, ((b.x - a.x) * (at->y - a.y) - (b.y - a.y) * (at->x - a.x)) /
                                      hypot(b.x - a.x, b.y - a.y));
            assert_near(nearest, 0.606, 0.0065);
        }
        free(hull);
        free(visits);
        GIVE(world, ORR_PLACE_SHIP, .target = system, .x = 30000);
    }
    orr_world_free(world);
}

// Every view of progress and of the map, as JSON.
static void assert_same_views(orr_world *a, orr_world *b) {
    static const char *const calls[] = {
        "\"chart\"",
        "\"lanes\"",
        "\"systems\"",
        "\"career\"",
        "\"itinerary\"",
        "\"visits\"",
        "\"scan\"",
        "\"compass\"",
        "\"objects\"",
        "\"research\"",
        "\"builds\"",
        "\"objectives\"",
        "\"chart_hull\"",
        "\"events\"",
        "\"route\",\"params\":{\"origin\":90,\"target\":1,\"goal\":\"fastest\"}"};
    const uint64_t hash = orr_world_state_hash(a);
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++) {
        char request[200];
        (void)snprintf(request, sizeof request, "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":%s}",
                       calls[i]);
        char *first = call_rpc(a, request), *second = call_rpc(b, request);
        assert_non_null(strstr(first, "\"result\""));
        assert_string_equal(first, second);
        free(first);
        free(second);
    }
    assert_int_equal(orr_world_state_hash(a), hash);
}

TEST(a_closure_is_hidden_until_its_news_arrives) {
    orr_world *world = make_world("frontier", "a"), *twin = clone_world(world);
    const orr_hop far = way_out(world).hops[4]; // its near end is three lanes from home
    close_lane(world, far, ORR_CLOSED_TO_SHIPS);
    GIVE(world, ORR_SET_DESTINATION, .target = 1);
    GIVE(twin, ORR_SET_DESTINATION, .target = 1);
    step_with_a_save(world, 3 * 150 - 1);
    step(twin, 3 * 150 - 1);
    assert_same_views(world, twin);
    assert_true(charted(world, far).on_route);
    step(world, 1);
    assert_true(charted(world, far).closures && !charted(world, far).on_route);
    assert_int_equal(told(world, ORR_EVENT_LANE_NEWS).last.tick, 450);
    assert_int_equal(told(world, ORR_EVENT_ROUTE_REPLOTTED).count +
                         told(world, ORR_EVENT_ROUTE_CLEARED).count,
                     1);
    orr_world_free(world);
    orr_world_free(twin);
}

TEST(old_news_never_replaces_what_was_seen) {
    orr_world *world = make_world("frontier", "a", "galaxy.loop_lanes=0");
    const Way way = way_out(world);
    close_lane(world, way.hops[4], ORR_CLOSED_TO_SHIPS);
    step(world, 500);
    close_lane(world, way.hops[4], 0);
    GIVE(world, ORR_PLACE_SHIP, .target = way.hops[4].system, .x = 30000);
    GIVE(world, ORR_PLACE_SHIP, .target = way.hops[0].system, .x = 30000);
    assert_int_equal(charted(world, way.hops[4]).closures, 0);
    close_lane(world, way.hops[2], ORR_CLOSED_TO_NEWS);
    step(world, 200);
    close_lane(world, way.hops[4], ORR_CLOSED_TO_SHIPS);
    step(world, 5000);
    assert_int_equal(charted(world, way.hops[4]).closures, 0);
    orr_world_free(world);
}

TEST(without_an_economy_a_lane_is_known_only_from_its_ends) {
    orr_world *world = make_world("maze", "a");
    const Way way = way_out(world);
    close_lane(world, way.hops[2], ORR_CLOSED_TO_SHIPS);
    step(world, 100000);
    GIVE(world, ORR_SET_DESTINATION, .target = 1);
    GIVE(world, ORR_PLACE_SHIP, .target = way.hops[1].system, .x = 30000);
    assert_int_equal(told(world, ORR_EVENT_ROUTE_CLEARED).count, 1);
    GIVE(world, ORR_PLACE_SHIP, .target = way.hops[0].system, .x = 30000);
    close_lane(world, way.hops[2], 0);
    REFUSED(world, ORR_NO_ROUTE, "no open lanes", 0, ORR_SET_DESTINATION, .target = 1);
    orr_world_free(world);
}

TEST(routes_are_timed_by_discovered_gates_alone) {
    orr_world *world = make_world("maze", "a");
    orr_world *twin = make_world("maze", "a", "systems.gates.anchor_distance=5000");
    const Way way = way_out(world);
    assert_memory_equal(way.hops, way_out(twin).hops, way.count * sizeof *way.hops);
    for (uint64_t i = 0; i < way.count; i++) GIVE(world, ORR_REVEAL, .target = way.hops[i].system);
    const Way truth = way_by(world, ORR_INSPECT_ROUTE, .origin = home_of(world), .target = 1);
    assert_memory_not_equal(way.hops, truth.hops, way.count * sizeof *way.hops);
    assert_memory_equal(way_out(world).hops, truth.hops, way.count * sizeof *way.hops);
    orr_world_free(world);
    orr_world_free(twin);
}

TEST(a_detour_plots_again_and_arrival_clears) {
    orr_world *world = make_world("maze", "a", OPEN_SPACE);
    const Way way = way_out(world);
    REFUSED(world, ORR_NO_DESTINATION, "no destination", 0, ORR_CLEAR_DESTINATION);
    REFUSED(world, ORR_ALREADY_THERE, "already", 0, ORR_SET_DESTINATION, .target = home_of(world));
    jump_to(world, way.hops[1].system);
    GIVE(world, ORR_SET_DESTINATION, .target = way.hops[2].system);
    assert_int_equal(told(world, ORR_EVENT_ROUTE_PLOTTED).last.amount, 1);
    jump_to(world, way.hops[0].system);
    world = reload_world(world);
    assert_int_equal(told(world, ORR_EVENT_ROUTE_REPLOTTED).last.amount, 2);
    const Way plotted = way_by(world, ORR_VIEW_ITINERARY);
    assert_int_equal(plotted.count, 3);
    assert_memory_equal(plotted.hops, way_out(world).hops, 3 * sizeof *way.hops);
    jump_to(world, way.hops[1].system);
    jump_to(world, way.hops[2].system);
    assert_int_equal(told(world, ORR_EVENT_ROUTE_REPLOTTED).count, 1);
    assert_int_equal(told(world, ORR_EVENT_DESTINATION_REACHED).count, 1);
    assert_true(!career_of(world).destination && !count_rows(world, ORR_VIEW_ITINERARY));
    orr_world_free(world);
}

TEST(a_route_that_runs_out_of_memory_is_plotted_by_the_next_step) {
    orr_rules *rules = make_rules("maze");
    int failures = 0;
    for (uint64_t nth = 1; nth < 12; nth++) {
        Counter counter;
        counter_start(&counter);
        orr_world *world = world_with(.seed = "a", .rules = rules, .allocator = &counter.allocator);
        GIVE(world, ORR_SET_DESTINATION, .target = way_out(world).hops[1].system);
        counter.fail_at = counter.calls + nth;
        const orr_status status = order(world, A_COMMAND(ORR_PLACE_SHIP, .target = 1), NULL);
        counter.fail_at = 0;
        failures += status == ORR_OK && told(world, ORR_EVENT_ROUTE_REPLOTTED).count == 0;
        step_with_a_save(world, 1);
        assert_int_equal(told(world, ORR_EVENT_ROUTE_REPLOTTED).count, status == ORR_OK);
        assert_int_equal(way_by(world, ORR_VIEW_ITINERARY).hops[0].system, flagship(world).system);
        orr_world_free(world);
        assert_int_equal(counter.blocks, 0);
    }
    assert_true(failures > 0);
    orr_rules_free(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lanes_are_travelled_frontier_or_unexplored),
        cmocka_unit_test(the_hull_pads_every_visited_system),
        cmocka_unit_test(a_closure_is_hidden_until_its_news_arrives),
        cmocka_unit_test(old_news_never_replaces_what_was_seen),
        cmocka_unit_test(without_an_economy_a_lane_is_known_only_from_its_ends),
        cmocka_unit_test(routes_are_timed_by_discovered_gates_alone),
        cmocka_unit_test(a_detour_plots_again_and_arrival_clears),
        cmocka_unit_test(a_route_that_runs_out_of_memory_is_plotted_by_the_next_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
