// Every rule of the map at other sizes, at the limits of the settings, and in the last resort.
#include "support/star_map.h"
#include "world/state/world.h"

static const Terms limits[] = {
    {"frontier", "galaxy.barren_share=0.2", 3, 25, 20, 1, 1},
    {"frontier", "galaxy.loop_lanes=3", 3, 300, 10, 1, 1},
    {"trader", "{\"galaxy\": {\"loop_lanes\": 3, \"gate_cap\": 8}}", 8, 300, 0, 1, 1},
    {"maze", "{\"galaxy\": {\"barren_share\": 0.2, \"home\": \"random\"}}", 3, 0, 20, -1, -1},
    {"maze", "{\"galaxy\": {\"barren_share\": 0.2, \"home\": \"north_west\"}}", 3, 0, 20, 0, 0}};

static const char *any_fault(const StarMap *map, const Terms *terms) {
    const char *fault = star_fault(map, terms);
    return fault ? fault : lane_fault(map, terms);
}

static unsigned next_size(unsigned systems) {
    return systems + 1 + (systems < 32 ? 0 : systems / 4);
}

TEST(every_preset_at_many_sizes) {
    const unsigned most = tests_are_light() ? 2000 : 20000;
    for (size_t i = 0; i < PRESET_COUNT; i++)
        for (unsigned systems = 4; systems < most; systems = next_size(systems))
            check_seeds(&preset_terms[i], systems, 1 + most / 20 / systems, any_fault);
}

TEST(settings_at_their_limits) {
    static const unsigned sizes[] = {2, 3, 4, 8, 13, 90, 2000};
    const unsigned stars = tests_are_light() ? 500 : 5000;
    for (size_t i = 0; i < COUNT_OF(limits); i++)
        for (size_t size = 0; size < COUNT_OF(sizes); size++)
            check_seeds(&limits[i], sizes[size], 1 + stars / sizes[size], any_fault);
    check_seeds(&(Terms){"frontier", "galaxy.gate_cap=1", 1, 25, 10, 1, 1}, 2, 100, any_fault);
    check_seeds(&(Terms){"frontier", "galaxy.gate_cap=2", 2, 25, 10, 1, 1}, 3, 100, any_fault);
}

TEST(a_million_systems) {
    check_seeds(&preset_terms[0], tests_are_light() ? 50000 : 1000000, 1, any_fault);
}

// No known seed gets this far, so the comb is reached from inside.
static void check_comb(const Terms *terms, unsigned systems) {
    orr_rules *rules = rules_of_terms(terms, systems);
    orr_world *world = world_with(.seed = "comb", .rules = rules);
    const Galaxy *grown = world->galaxy;
    assert_ok(
        galaxy_create_within(0, rules, systems, &(Allocator){0}, &world->galaxy, &last_error));
    StarMap map = star_map_of_world(world);
    const char *fault = any_fault(&map, terms);
    if (fault) fail_msg("%s is wrong in a comb of %u with %s", fault, systems, terms->change);
    assert_int_equal(map.star_count, systems);
    star_map_free(&map);
    galaxy_release(grown);
    orr_world_free(world);
    orr_rules_free(rules);
}

TEST(the_last_resort_keeps_the_rules) {
    for (unsigned systems = 2; systems < 3000; systems = next_size(systems)) {
        for (size_t i = 0; i < PRESET_COUNT; i++) check_comb(&preset_terms[i], systems);
        for (size_t i = 0; i < COUNT_OF(limits); i++) check_comb(&limits[i], systems);
    }
    check_comb(&limits[0], 50000);
    check_comb(&(Terms){"frontier", "galaxy.gate_cap=1", 1, 25, 10, 1, 1}, 2);
    check_comb(&(Terms){"frontier", "galaxy.gate_cap=2", 2, 25, 10, 1, 1}, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_preset_at_many_sizes), cmocka_unit_test(settings_at_their_limits),
        cmocka_unit_test(a_million_systems), cmocka_unit_test(the_last_resort_keeps_the_rules)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
