// Views of part of the map and of its statistics, against the whole map, and without memory.
#include "base/random.h"
#include "support/star_map.h"

#include <math.h>

static orr_query random_area(const orr_galaxy *galaxy, Random *random) {
    orr_query area = *A_QUERY(0);
    const double size = random_chance(random, 0.5) ? 1 : galaxy->width;
    area.left = random_between(random, -3, galaxy->width + 1);
    area.top = random_between(random, -3, galaxy->height + 1);
    area.right = area.left + random_between(random, 0, size);
    area.bottom = area.top + random_between(random, 0, size);
    return area;
}

// Narrows [*low, *high] to the part of a line that is between two edges.
static void clip(double from, double to, double near, double far, double *low, double *high) {
    const double first = (near - from) / (to - from), second = (far - from) / (to - from);
    *low = fmax(*low, fmin(first, second));
    *high = fmin(*high, fmax(first, second));
}

static void check_lanes_in(const orr_world *world, const StarMap *map, orr_query area) {
    area.kind = ORR_VIEW_LANES;
    size_t count, next = 0;
    orr_lane *lanes = rows_from(world, &area, sizeof *lanes, &count);
    for (const orr_lane *lane = map->lanes; lane < map->lanes + map->lane_count; lane++) {
        const orr_star *a = &map->stars[lane->a - 1], *b = &map->stars[lane->b - 1];
        double low = 0, high = 1;
        clip(a->x, b->x, area.left, area.right, &low, &high);
        clip(a->y, b->y, area.top, area.bottom, &low, &high);
        if (low > high) continue;
        assert_true(next < count);
        assert_memory_equal(lane, &lanes[next++], sizeof *lane);
    }
    assert_int_equal(next, count);
    free(lanes);
}

static void check_stars_in(const orr_world *world, const StarMap *map, orr_query area) {
    area.kind = ORR_INSPECT_STARS;
    size_t count, next = 0;
    orr_star *stars = rows_from(world, &area, sizeof *stars, &count);
    for (const orr_star *star = map->stars; star < map->stars + map->star_count; star++) {
        if (star->x < area.left || star->x > area.right) continue;
        if (star->y < area.top || star->y > area.bottom) continue;
        assert_true(next < count);
        assert_memory_equal(star, &stars[next++], sizeof *star);
    }
    assert_int_equal(next, count);
    free(stars);
}

TEST(an_area_holds_just_its_stars_and_lanes) {
    orr_world *world = make_world("maze", "areas", "galaxy.systems=500", "galaxy.loop_lanes=1");
    StarMap map = star_map_of_world(world);
    const orr_query vast = *A_QUERY(0, .left = -1e300, .top = -1e300, .right = 1e300, .bottom = 9);
    Random random = {1};
    for (int i = 0; i < 2000; i++) {
        const orr_query area = i ? random_area(&map.galaxy, &random) : vast;
        check_stars_in(world, &map, area);
        check_lanes_in(world, &map, area);
    }
    star_map_free(&map);
    orr_world_free(world);
}

TEST(a_target_gives_one_star_and_its_lanes) {
    orr_world *world = make_world("trader", "targets");
    StarMap map = star_map_of_world(world);
    for (orr_id id = 1; id <= map.star_count; id++) {
        const orr_star star = read_row(orr_star, world, ORR_INSPECT_STARS, .target = id);
        assert_memory_equal(&star, &map.stars[id - 1], sizeof star);
        size_t count, next = 0;
        orr_lane *lanes = read_rows(orr_lane, &count, world, ORR_VIEW_LANES, .target = id);
        for (const orr_lane *lane = map.lanes; lane < map.lanes + map.lane_count; lane++)
            if (lane->a == id || lane->b == id) assert_int_equal(lanes[next++].id, lane->id);
        assert_int_equal(next, count);
        free(lanes);
    }
    star_map_free(&map);
    orr_world_free(world);
}

TEST(a_place_that_makes_no_sense_is_refused) {
    orr_world *world = make_world("maze", "a");
    orr_rows rows = {.stride = sizeof(orr_star)};
    assert_refused(ask(world, A_QUERY(ORR_INSPECT_STARS, .target = 91), &rows), ORR_NOT_FOUND,
                   "from 1 to 90");
    assert_refused(ask(world, A_QUERY(ORR_INSPECT_STARS, .target = 1, .right = 1), &rows),
                   ORR_INVALID_ARGUMENT, "not both");
    assert_refused(ask(world, A_QUERY(ORR_INSPECT_STARS, .left = 2, .right = 1), &rows),
                   ORR_INVALID_ARGUMENT, "left");
    orr_world_free(world);
}

static orr_galaxy_stats count_stats(const orr_world *world, const StarMap *map) {
    orr_galaxy_stats stats = {.systems = (uint32_t)map->star_count};
    for (const orr_lane *lane = map->lanes; lane < map->lanes + map->lane_count; lane++) {
        stats.lanes++;
        stats.loops += lane->loop;
        stats.mean_danger += lane->danger / (double)map->lane_count;
    }
    for (orr_id id = 1; id <= map->star_count; id++) {
        size_t gates, hops;
        free(read_rows(orr_lane, &gates, world, ORR_VIEW_LANES, .target = id));
        free(read_rows(orr_hop, &hops, world, ORR_VIEW_ROUTE, .origin = map->galaxy.home,
                       .target = id));
        stats.dead_ends += gates == 1;
        stats.barren += map->stars[id - 1].barren;
        if (hops - 1 > stats.longest_route) stats.longest_route = (uint32_t)hops - 1;
    }
    return stats;
}

TEST(statistics_agree_with_the_map) {
    for (size_t i = 0; i < PRESET_COUNT; i++) {
        orr_world *world = make_world(preset_terms[i].preset, "counts", "galaxy.systems=600",
                                      "gates.enabled=false");
        StarMap map = star_map_of_world(world);
        orr_galaxy_stats stats = read_row(orr_galaxy_stats, world, ORR_INSPECT_GALAXY_STATS);
        const orr_galaxy_stats counted = count_stats(world, &map);
        assert_near(stats.mean_danger, counted.mean_danger, 1e-12);
        stats.mean_danger = counted.mean_danger;
        stats.hash = 0;
        assert_memory_equal(&stats, &counted, sizeof stats);

        size_t count;
        orr_type_count *types = read_rows(orr_type_count, &count, world, ORR_INSPECT_TYPE_COUNTS);
        assert_int_equal(count, 6);
        for (size_t star = 0; star < map.star_count; star++)
            types[map.stars[star].type - 1].systems--;
        for (size_t type = 0; type < count; type++)
            assert_true(types[type].type == type + 1 && types[type].systems == 0);
        free(types);
        star_map_free(&map);
        orr_world_free(world);
    }
}

// Makes a world and reads the views that allocate, up to the first failure.
static orr_status make_and_read(const orr_rules *rules, const char *seed, Counter *counter) {
    const orr_world_desc desc = {sizeof desc, .seed = seed, .rules = rules,
                                 .allocator = &counter->allocator};
    orr_world *world = NULL;
    orr_rows rows = {.stride = sizeof(orr_galaxy_stats)};
    orr_status status = orr_world_create(&desc, &world, &last_error);
    if (status == ORR_OK) status = ask(world, A_QUERY(ORR_INSPECT_GALAXY_STATS), &rows);
    if (status == ORR_OK)
        status = ask(world, A_QUERY(ORR_VIEW_ROUTE, .origin = 1, .target = 300), &rows);
    orr_world_free(world);
    return status;
}

TEST(any_allocation_may_fail) {
    orr_rules *rules = rules_of_terms(&preset_terms[0], 300);
    Counter counter;
    counter_start(&counter);
    assert_ok(make_and_read(rules, "short of memory", &counter));
    for (uint64_t call = counter.calls; call > 0; call--) {
        counter_start(&counter);
        counter.fail_at = call;
        assert_refused(make_and_read(rules, "short of memory", &counter), ORR_OUT_OF_MEMORY,
                       "out of memory");
        assert_int_equal(counter.blocks, 0);
    }
    orr_rules_free(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(an_area_holds_just_its_stars_and_lanes),
                                       cmocka_unit_test(a_target_gives_one_star_and_its_lanes),
                                       cmocka_unit_test(a_place_that_makes_no_sense_is_refused),
                                       cmocka_unit_test(statistics_agree_with_the_map),
                                       cmocka_unit_test(any_allocation_may_fail)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
