// The views of systems and objects: areas, short buffers, refusals and JSON.
#include "support/world.h"

#include <stdio.h>
#include <string.h>

#define AN_AREA .left = 2, .top = 1, .right = 7.5, .bottom = 4

TEST(an_area_gives_the_systems_of_its_stars) {
    orr_world *world = make_world("frontier", "a");
    size_t star_count, count;
    orr_star *stars = read_rows(orr_star, &star_count, world, ORR_INSPECT_STARS, AN_AREA);
    orr_system *systems = read_rows(orr_system, &count, world, ORR_INSPECT_SYSTEMS, AN_AREA);
    assert_in_range(count, 5, 30);
    assert_int_equal(count, star_count);
    for (size_t i = 0; i < count; i++) assert_int_equal(systems[i].id, stars[i].id);
    free(stars);
    free(systems);
    orr_world_free(world);
}

TEST(rows_that_do_not_fit_are_counted) {
    orr_world *world = make_world("frontier", "a");
    orr_system systems[2];
    orr_rows rows = ORR_ROWS(systems);
    assert_ok(ask(world, A_QUERY(ORR_INSPECT_SYSTEMS), &rows));
    assert_int_equal(rows.count, 2);
    assert_int_equal(rows.total, 90);
    assert_int_equal(systems[1].id, 2);
    orr_world_free(world);
}

TEST(only_a_system_has_objects) {
    orr_world *world = make_world("frontier", "a");
    orr_object objects[32];
    orr_rows rows = ORR_ROWS(objects);
    assert_ok(ask(world, A_QUERY(ORR_INSPECT_OBJECTS, .target = 90), &rows));
    assert_refused(ask(world, A_QUERY(ORR_INSPECT_OBJECTS, .target = objects[0].id), &rows),
                   ORR_NOT_FOUND, "no system");
    assert_refused(ask(world, A_QUERY(ORR_INSPECT_OBJECTS, .target = 91), &rows), ORR_NOT_FOUND,
                   "no system 91");
    assert_refused(ask(world, A_QUERY(ORR_INSPECT_OBJECTS), &rows), ORR_INVALID_ARGUMENT, "system");
    orr_world_free(world);
}

TEST(json_names_the_kinds_of_object) {
    orr_world *world = make_world("frontier", "a");
    char request[200];
    snprintf(request, sizeof request,
             "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"inspect.objects\","
             "\"params\":{\"system\":%d}}",
             (int)read_row(orr_galaxy, world, ORR_VIEW_GALAXY).home);
    char *answer = call_rpc(world, request);
    static const char *const expected[] = {
        "\"x\":0,\"y\":0,",         "\"kind\":\"home\"",
        "\"kind\":\"planet\"",      "\"kind\":\"gate\"",
        "\"kind\":\"asteroids\"",   "\"radius\":96,",
        "\"planet_class\":\"gas\"", "\"settlement\":\"cloud_base\""};
    for (size_t i = 0; i < sizeof expected / sizeof *expected; i++)
        if (!strstr(answer, expected[i])) fail_msg("no %s in %s", expected[i], answer);
    free(answer);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_area_gives_the_systems_of_its_stars),
        cmocka_unit_test(rows_that_do_not_fit_are_counted),
        cmocka_unit_test(only_a_system_has_objects),
        cmocka_unit_test(json_names_the_kinds_of_object),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
