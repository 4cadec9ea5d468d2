// The lanes of small galaxies.
#include "support/star_map.h"

#include <math.h>

TEST(lanes_keep_their_rules_on_many_seeds) {
    check_many_seeds(lane_fault);
}

// The fault in a map of six stars, of which the first is home, with lanes such as "12 23".
static const char *fault_of(const Terms *terms, const char *pairs, orr_id barren) {
    orr_star stars[] = {{1, .x = 0, .y = 0},   {2, .x = 1.2, .y = 0},   {3, .x = 2.4, .y = 0.3},
                        {4, .x = 0, .y = 1.2}, {5, .x = 1.2, .y = 1.2}, {6, .x = 2.4, .y = 1.5}};
    orr_lane lanes[16];
    StarMap map = {{.home = 1, .width = 4, .height = 2}, stars, lanes, .star_count = 6};
    for (; *pairs; pairs += pairs[2] ? 3 : 2) {
        const orr_id a = (orr_id)(pairs[0] - '0'), b = (orr_id)(pairs[1] - '0');
        lanes[map.lane_count] = (orr_lane){.a = a, .b = b, .loop = map.lane_count >= 5};
        map.galaxy.lanes = (uint32_t)++map.lane_count;
    }
    if (barren) stars[barren - 1].barren = 1;
    star_map_index(&map);
    const char *fault = lane_fault(&map, terms);
    free(map.heads);
    return fault ? fault : "none";
}

TEST(the_checks_see_broken_rules) {
    const Terms *frontier = &preset_terms[0], *maze = &preset_terms[1];
    assert_string_equal(fault_of(maze, "12 23 14 25 36", 6), "none");
    assert_string_equal(fault_of(maze, "12 23 14 25 45", 3), "the spanning tree");
    assert_string_equal(fault_of(maze, "12 23 24 25 36", 6), "the gate cap");
    assert_string_equal(fault_of(maze, "12 23 15 24 36", 6), "a crossing");
    assert_string_equal(fault_of(maze, "12 13 14 45 36", 6), "the clearance");
    assert_string_equal(fault_of(maze, "12 23 14 25 36", 3), "a barren system");
    assert_string_equal(fault_of(maze, "12 23 45 25 36", 1), "a barren system");
    assert_string_equal(fault_of(maze, "12 23 14 25 36", 0), "the barren count");
    assert_string_equal(fault_of(maze, "12 23 14 25 36 45", 6), "the loop count");
    assert_string_equal(fault_of(frontier, "12 23 14 25 36 45", 6), "the loop count");
    assert_string_equal(fault_of(frontier, "12 23 14 25 36 45 15", 6), "none");
}

typedef struct Sample {
    double count, danger, depth, low, loops;
} Sample;

static void add_lane(Sample *sample, const orr_lane *lane, double depth) {
    sample->count++;
    sample->danger += lane->danger;
    sample->depth += depth;
    sample->low += lane->danger < 0.1;
    sample->loops += lane->loop;
}

TEST(danger_is_mostly_low_and_follows_d) {
    orr_rules *rules = rules_of_terms(&preset_terms[0], 90);
    Sample all = {0}, fifths[5] = {0};
    for (unsigned seed = 0; seed < 1000; seed++) {
        StarMap map = star_map_of_seed(rules, seed);
        for (const orr_lane *lane = map.lanes; lane < map.lanes + map.lane_count; lane++) {
            const double depth = (map.stars[lane->a - 1].d + map.stars[lane->b - 1].d) / 2;
            add_lane(&all, lane, depth);
            add_lane(&fifths[(int)(depth * 5)], lane, depth);
        }
        star_map_free(&map);
    }
    assert_near(all.danger / all.count, 0.1, 0.003);
    assert_true(all.low > 0.55 * all.count);
    for (const Sample *fifth = fifths; fifth < fifths + 5; fifth++)
        assert_near(fifth->danger / fifth->count, 0.03 + 0.14 * fifth->depth / fifth->count, 0.005);
    orr_rules_free(rules);
}

TEST(loops_and_bearings_favour_no_part_of_the_map) {
    orr_rules *rules =
        rules_of_terms(&(Terms){"frontier", .change = "galaxy.loop_lanes=0.1"}, 2000);
    Sample quarters[4] = {0};
    double level = 0, lanes = 0;
    for (unsigned seed = 0; seed < 50; seed++) {
        StarMap map = star_map_of_seed(rules, seed);
        for (const orr_lane *lane = map.lanes; lane < map.lanes + map.lane_count; lane++) {
            const orr_star *a = &map.stars[lane->a - 1], *b = &map.stars[lane->b - 1];
            add_lane(&quarters[(int)(2 * (a->y + b->y) / map.galaxy.height)], lane, 0);
            level += fabs(a->x - b->x) > fabs(a->y - b->y);
            lanes++;
        }
        star_map_free(&map);
    }
    for (size_t i = 0; i < 4; i++)
        assert_near(quarters[i].loops / quarters[i].count, 0.1 / 1.1, 0.01);
    assert_near(level / lanes, 0.5, 0.05);
    orr_rules_free(rules);
}

// About one galaxy in 4,000 has an island that only a splice can join. These do, and in the first
// two a splice is also undone.
TEST(spliced_lanes_keep_the_rules) {
    static const unsigned seeds[] = {5900, 9342, 10133, 18916, 20048, 22115};
    const Terms *frontier = &preset_terms[0];
    orr_rules *rules = rules_of_terms(frontier, 90);
    for (size_t i = 0; i < sizeof seeds / sizeof *seeds; i++) {
        StarMap map = star_map_of_seed(rules, seeds[i]);
        assert_null(lane_fault(&map, frontier));
        star_map_free(&map);
    }
    orr_rules_free(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lanes_keep_their_rules_on_many_seeds),
        cmocka_unit_test(spliced_lanes_keep_the_rules),
        cmocka_unit_test(the_checks_see_broken_rules),
        cmocka_unit_test(danger_is_mostly_low_and_follows_d),
        cmocka_unit_test(loops_and_bearings_favour_no_part_of_the_map)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
