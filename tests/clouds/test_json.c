// Clouds over JSON-RPC.
#include "support/clouds.h"
#include "support/rpc.h"

#include <stdio.h>
#include <string.h>

static orr_world *world;

static int open_world(void **state) {
    (void)state;
    world = make_world("trader", "json");
    step(world, 5 * DAY + 10);
    return 0;
}

static int close_world(void **state) {
    (void)state;
    orr_world_free(world);
    return 0;
}

// Later releases may add more at the end.
static void assert_keys(const cJSON *object, const char *expected) {
    char keys[256] = "";
    const cJSON *member;
    cJSON_ArrayForEach (member, object)
        snprintf(keys + strlen(keys), sizeof keys - strlen(keys), " %s", member->string);
    keys[1 + strlen(expected)] = 0;
    assert_string_equal(keys + 1, expected);
}

static const char *about(orr_id trader, const char *more) {
    static char params[96];
    snprintf(params, sizeof params, "{'trader': %llu%s}", (unsigned long long)trader, more);
    return params;
}

TEST(a_cloud_is_one_object_with_its_parts) {
    static const char *const states[] = {"",         "flying",    "docked",
                                         "moved_on", "destroyed", "lost_track"};
    size_t count, next = 0;
    orr_cloud_part *parts = read_rows(orr_cloud_part, &count, world, ORR_VIEW_CLOUDS);
    cJSON *clouds = rpc_result(world, "clouds", "{}");
    assert_int_equal(cJSON_GetArraySize(clouds), assert_clouds_hold_the_truth(world));
    const cJSON *cloud, *part;
    cJSON_ArrayForEach (cloud, clouds) {
        assert_keys(cloud, "trader trip parts");
        cJSON_ArrayForEach (part, json_at(cloud, "parts")) {
            assert_keys(part, "state from to start end mass");
            assert_near(number_at(cloud, "trader"), (double)parts[next].trader, 0);
            assert_string_equal(text_at(part, "state"), states[parts[next].state]);
            assert_near(number_at(part, "mass"), parts[next++].mass, 0);
        }
    }
    assert_true(next == count && count > 50);
    cJSON_Delete(clouds);
    free(parts);
}

static void assert_row_keys(const char *method, const char *params, const char *keys) {
    cJSON *rows = rpc_result(world, method, params);
    assert_non_null(rows->child);
    assert_keys(rows->child, keys);
    cJSON_Delete(rows);
}

TEST(the_other_views_are_lists_of_rows) {
    const orr_id trader = first_row(orr_contact, world, ORR_VIEW_CONTACTS).trader;
    assert_row_keys("traders", "{}",
                    "trader from to progress trip state x y vx vy group faction name pilot");
    assert_row_keys(
        "contacts", about(trader, ""),
        "trader origin origin_system destination destination_system filed amount trip good "
        "group faction name pilot");
    assert_row_keys("smears", "{}", "trader lane from to start end x y mass");
    assert_row_keys("pending", "{}",
                    "trader port system filed earliest latest probability trip good amount");
    assert_row_keys("expected_arrivals", "{}", "trader object tick probability trip");
    assert_row_keys("branches", about(trader, ", 'node': 4"),
                    "node from to tick prior posterior kind lanes leaf");
}

TEST(refusals_name_their_cause) {
    const orr_id trader = first_row(orr_contact, world, ORR_VIEW_CONTACTS).trader;
    assert_refused(rpc_status(world, 1, "branches", about(trader, ", 'node': 2")), ORR_NOT_FOUND,
                   "no node 2");
    assert_refused(rpc_status(world, 1, "branches", about(trader, ", 'node': 9007199254740991")),
                   ORR_NOT_FOUND, "no node");
    assert_refused(rpc_status(world, 1, "clouds", about(1, "")), ORR_NOT_FOUND, "follows");
    assert_refused(rpc_status(world, 1, "pending", "{'port': 1}"), ORR_NOT_FOUND, "port");
    assert_refused(rpc_status(world, 1, "expected_arrivals", "{'system': 26}"), ORR_NOT_FOUND,
                   "system");
    assert_refused(rpc_status(world, 1, "inspect.resample", "{'history_seed': 'a'}"), ORR_FORBIDDEN,
                   "host");
    orr_world *cloudless = make_world("trader", "json", "clouds.enabled=false");
    assert_refused(rpc_status(cloudless, 1, "clouds", "{}"), ORR_MODULE_OFF, "clouds");
    assert_ok(rpc_status(cloudless, 1, "traders", "{}"));
    orr_world_free(cloudless);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cloud_is_one_object_with_its_parts),
        cmocka_unit_test(the_other_views_are_lists_of_rows),
        cmocka_unit_test(refusals_name_their_cause),
    };
    return cmocka_run_group_tests(tests, open_world, close_world);
}
