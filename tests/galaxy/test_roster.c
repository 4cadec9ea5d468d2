// Where the stars are, and what type each is.
#include "support/star_map.h"

#include <math.h>
#include <stdio.h>

#define FULL_TURN 6.283185307179586

static StarMap frontier_atlas(unsigned systems, const char *change) {
    orr_rules *rules = rules_of_terms(&(Terms){.preset = "frontier", .change = change}, systems);
    const StarMap map = star_map_of_seed(rules, 1);
    orr_rules_free(rules);
    return map;
}

TEST(stars_keep_their_rules_on_many_seeds) {
    check_many_seeds(star_fault);
}

TEST(home_can_be_placed_elsewhere) {
    static const Terms places[] = {{"frontier", "galaxy.home=south_west", .home_x = 0, .home_y = 1},
                                   {"frontier", "galaxy.home=north_east", .home_x = 1, .home_y = 0},
                                   {"frontier", "galaxy.home=north_west", .home_x = 0, .home_y = 0},
                                   {"frontier", "galaxy.home=centre", .home_x = 0.5, .home_y = 0.5},
                                   {"frontier", "galaxy.home=random", .home_x = -1, .home_y = -1}};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        check_seeds(&places[i], 2, 100, star_fault);
        check_seeds(&places[i], 90, 100, star_fault);
        StarMap map = frontier_atlas(10000, places[i].change);
        double shares[ORR_ZONE_FAR + 1] = {0};
        for (size_t star = 0; star < map.star_count; star++) shares[map.stars[star].zone] += 1e-4;
        for (int zone = ORR_ZONE_NEAR; zone <= ORR_ZONE_FAR; zone++)
            assert_near(shares[zone], 1. / 3, 0.01);
        star_map_free(&map);
    }
}

TEST(a_random_home_can_be_any_system) {
    orr_rules *rules = rules_of_terms(&(Terms){"maze", .change = "galaxy.home=random"}, 10);
    unsigned counts[11] = {0};
    for (unsigned seed = 0; seed < 1000; seed++) {
        StarMap map = star_map_of_seed(rules, seed);
        counts[map.galaxy.home]++;
        star_map_free(&map);
    }
    for (size_t id = 1; id <= 10; id++) assert_in_range(counts[id], 60, 140);
    orr_rules_free(rules);
}

// How strongly the stars bunch into evenly spaced lines along an axis, from 0 to 1.
static double strongest_rhythm(const StarMap *map, double east, double south) {
    double strongest = 0;
    for (int step = 25; step < 500; step++) { // from 4 spacings apart down to a fifth of one
        double real = 0, imaginary = 0;
        for (const orr_star *star = map->stars; star < map->stars + map->star_count; star++) {
            const double phase = FULL_TURN * step / 100 * (star->x * east + star->y * south);
            real += cos(phase);
            imaginary += sin(phase);
        }
        strongest = fmax(strongest, hypot(real, imaginary) / (double)map->star_count);
    }
    return strongest;
}

// How strongly the bearings between neighbours favour the spokes of a wheel, from 0 to 1.
static double alignment(const StarMap *map, int spokes) {
    double real = 0, imaginary = 0, pairs = 0;
    for (const orr_star *star = map->stars; star < map->stars + map->star_count; star++) {
        uint32_t found[MOST_NEARBY];
        for (size_t i = star_map_nearby(map, star->x, star->y, 1.4, found); i-- > 0;) {
            const orr_star *other = &map->stars[found[i]];
            if (other <= star) continue;
            real += cos(spokes * atan2(other->y - star->y, other->x - star->x));
            imaginary += sin(spokes * atan2(other->y - star->y, other->x - star->x));
            pairs++;
        }
    }
    return hypot(real, imaginary) / pairs;
}

TEST(stars_form_no_grid) {
    StarMap map = frontier_atlas(4000, "{}");
    assert_near(strongest_rhythm(&map, 1, 0), 0, 0.08);
    assert_near(strongest_rhythm(&map, 0, 1), 0, 0.08);
    assert_near(alignment(&map, 4), 0, 0.08);
    assert_near(alignment(&map, 6), 0, 0.08);

    // The same measures do see a grid, even a shaken one.
    for (size_t i = 0; i < map.star_count; i++) {
        const size_t row = i / 90, column = i % 90;
        map.stars[i].x = 1.15 * (double)column + 0.4 * fmod(7 * map.stars[i].x, 1);
        map.stars[i].y = 1.15 * (double)row + 0.4 * fmod(7 * map.stars[i].y, 1);
    }
    star_map_index(&map);
    assert_true(strongest_rhythm(&map, 1, 0) > 0.5 && alignment(&map, 4) > 0.5);
    star_map_free(&map);
}

static double rule_number(const orr_rules *rules, const char *type, const char *key,
                          const char *zone) {
    char path[200], text[64];
    uint64_t needed;
    snprintf(path, sizeof path, "archetypes.%s.%s%s", type, key, zone);
    assert_ok(orr_rules_dump(rules, path, text, sizeof text, &needed, &last_error));
    return strtod(text, NULL);
}

static void check_types_in_zone(const orr_rules *rules, const orr_world *world, const StarMap *map,
                                uint32_t zone) {
    static const char *const zone_keys[] = {"", ".near", ".middle", ".far"};
    orr_content types[16];
    orr_rows rows = ORR_ROWS(types);
    assert_ok(ask(world, A_QUERY(ORR_VIEW_CONTENT, .option = ORR_CATALOG_ARCHETYPES), &rows));
    double counts[16] = {0}, weights[16] = {0}, stars = 0, total = 0;
    for (const orr_star *star = map->stars; star < map->stars + map->star_count; star++) {
        counts[star->type - 1] += star->zone == zone;
        stars += star->zone == zone;
    }
    for (size_t i = 0; i < rows.count; i++)
        total += weights[i] = rule_number(rules, types[i].key, "weight", "") *
                              rule_number(rules, types[i].key, "zone_weights", zone_keys[zone]);
    for (size_t i = 0; i < rows.count; i++) {
        const double expected = stars * weights[i] / total;
        assert_near(counts[i], expected, 4 * sqrt(expected));
    }
}

TEST(types_follow_their_weights_in_each_zone) {
    static const char *const changes[] = {"{}", "archetypes.main_sequence.weight=0",
                                          "archetypes.void.zone_weights.near=0"};
    for (size_t i = 0; i < sizeof changes / sizeof *changes; i++) {
        orr_rules *rules = make_rules("maze", "galaxy.systems=50000", changes[i]);
        orr_world *world = world_with(.seed = "types", .rules = rules);
        StarMap map = star_map_of_world(world);
        for (uint32_t zone = ORR_ZONE_NEAR; zone <= ORR_ZONE_FAR; zone++)
            check_types_in_zone(rules, world, &map, zone);
        star_map_free(&map);
        orr_world_free(world);
        orr_rules_free(rules);
    }
}

TEST(the_checks_see_broken_rules) {
    StarMap map = frontier_atlas(400, "{}");
    const Terms *terms = &preset_terms[0];
    assert_null(star_fault(&map, terms));
    map.stars[7].zone = ORR_ZONE_NEAR;
    assert_string_equal(star_fault(&map, terms), "a zone");
    map.stars[6].d += 0.001;
    assert_string_equal(star_fault(&map, terms), "d");
    map.galaxy.home = 1;
    assert_string_equal(star_fault(&map, terms), "home");
    map.galaxy.width = 2 * (map.galaxy.height += 2);
    assert_string_equal(star_fault(&map, terms), "the widest hole");
    map.stars[1].x = map.stars[0].x + 0.999;
    map.stars[1].y = map.stars[0].y;
    star_map_index(&map);
    assert_string_equal(star_fault(&map, terms), "the spacing");
    star_map_free(&map);
}

TEST(impossible_numbers_are_refused) {
    static const char *const cases[][2] = {
        {"galaxy.systems=1", "galaxy.systems"},
        {"galaxy.systems=10000001", "galaxy.systems"},
        {"galaxy.gate_cap=2", "at least 3 for 90 systems"},
        {"galaxy.gate_cap=9", "galaxy.gate_cap"},
        {"galaxy.barren_share=0.5", "galaxy.barren_share"},
        {"galaxy.home=up", "south_east"},
        {"galaxy.crossing.min_seconds=9", "more than max_seconds"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const orr_overlay overlay = {.kind = ORR_OVERLAY_SETTING, .text = cases[i][0]};
        const orr_rules_desc desc = {sizeof desc, 0, 1, sizeof overlay, .overlays = &overlay};
        orr_rules *rules;
        assert_refused(orr_rules_create(&desc, &rules, &last_error), ORR_BAD_RULES, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(stars_keep_their_rules_on_many_seeds),
                                       cmocka_unit_test(home_can_be_placed_elsewhere),
                                       cmocka_unit_test(a_random_home_can_be_any_system),
                                       cmocka_unit_test(stars_form_no_grid),
                                       cmocka_unit_test(types_follow_their_weights_in_each_zone),
                                       cmocka_unit_test(the_checks_see_broken_rules),
                                       cmocka_unit_test(impossible_numbers_are_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
