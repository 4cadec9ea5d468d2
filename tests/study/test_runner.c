// A sweep's runs, and the two forms of their rows.
#include "support/economy.h"
#include "support/rpc.h"

#include <orrery/study.h>

#include <string.h>

static char row[1 << 14];

#define VARYING(...)                                                                               \
    .varied = (const char *const[]){__VA_ARGS__},                                                  \
    .varied_count = sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *)
#define A_RUNNER(...) (&(orr_runner_desc){.size = sizeof(orr_runner_desc), __VA_ARGS__})

static orr_status run(const orr_runner_desc *desc, const char *seed, uint32_t history,
                      uint32_t format) {
    orr_runner *runner;
    orr_status status = orr_runner_create(desc, &runner, &last_error);
    if (status == ORR_OK) status = orr_runner_start(runner, seed, history, &last_error);
    if (status == ORR_OK) status = orr_runner_step(runner, UINT64_MAX, NULL, &last_error);
    const orr_status copied = orr_runner_row(runner, format, row, sizeof row, NULL, NULL);
    orr_runner_free(runner);
    return status == ORR_OK ? copied : status;
}

static const char *after(const char *text) {
    return text + strlen(text) + 1;
}

static void assert_cell(const char *name, const char *type, const char *value) {
    const char *cell = row;
    while (*cell && strcmp(cell, name) != 0) cell = after(after(after(cell)));
    assert_string_equal(cell, name);
    assert_string_equal(after(cell), type);
    if (value) assert_string_equal(after(after(cell)), value);
}

TEST(a_row_holds_the_summary_of_the_same_world_made_by_hand) {
    assert_ok(run(A_RUNNER(.days = 2.5, .ticks = 7, VARYING("galaxy.systems=9")), " a ", 3,
                  ORR_FORMAT_JSON));
    orr_rules *rules = make_rules("frontier", "galaxy.systems=9");
    orr_world *world = world_with(.seed = "a", .history_seed = "a#3", .rules = rules);
    step(world, 3007);
    cJSON *summary = rpc_result(world, "inspect.summary", "{}"), *found = cJSON_Parse(row);
    assert_true(cJSON_GetArraySize(summary) > 40);
    for (const cJSON *field = summary->child; field; field = field->next)
        assert_true(cJSON_Compare(field, json_at(found, field->string), true));
    assert_true(cJSON_IsNull(json_at(found, "error")));
    cJSON_Delete(summary);
    cJSON_Delete(found);
    orr_world_free(world);
    orr_rules_free(rules);
}

TEST(a_run_in_steps_can_be_watched_and_has_the_same_row) {
    const orr_runner_desc *desc = A_RUNNER(.ticks = 2500, .pilot = ORR_PILOT_RANDOM);
    static char stepped[sizeof row];
    orr_runner *runner;
    assert_ok(orr_runner_create(desc, &runner, &last_error));
    assert_null(orr_runner_world(runner));
    assert_ok(orr_runner_start(runner, "a", 1, &last_error));
    orr_world *world = orr_runner_world(runner);
    for (uint32_t ended = 0, tick = 1000; !ended; tick += 1000) {
        assert_ok(orr_runner_step(runner, 1000, &ended, &last_error));
        assert_int_equal(ended, tick == 3000);
        assert_int_equal(orr_world_tick(world), ended ? 2500 : tick);
    }
    assert_ok(orr_runner_row(runner, ORR_FORMAT_JSON, stepped, sizeof stepped, NULL, &last_error));
    orr_world_free(orr_runner_world(runner));
    orr_runner_free(runner);
    step(world, 1); // it outlives the runner
    assert_int_equal(orr_world_tick(world), 2501);
    orr_world_free(world);
    assert_ok(run(desc, "a", 1, ORR_FORMAT_JSON));
    assert_string_equal(stepped, row);
}

TEST(json_rpc_gives_the_same_row) {
    assert_ok(run(A_RUNNER(.days = 1, .pilot = ORR_PILOT_MERCHANT, .meters = ORR_METER_FLOWS,
                           VARYING("news.delay=0")),
                  "b", 2, ORR_FORMAT_JSON));
    orr_world *world = make_world("frontier", "other");
    cJSON *expected = cJSON_Parse(row);
    cJSON *answer = rpc_result(world, "inspect.run",
                               "{'seed':'b','history':2,'days':1,'pilot':'merchant',"
                               "'meters':['flows'],'vary':['news.delay=0']}");
    assert_true(json_at(answer, "traffic") && cJSON_Compare(expected, answer, true));
    assert_int_equal(rpc_status(world, ORR_HOST, "inspect.run", "{'seed':'b','days':1,'vary':[1]}"),
                     ORR_INVALID_ARGUMENT);
    assert_int_equal(rpc_status(world, 1, "inspect.summary", "{}"), ORR_FORBIDDEN);
    cJSON_Delete(expected);
    cJSON_Delete(answer);
    orr_world_free(world);
}

TEST(cells_have_types_even_where_they_have_no_values) {
    assert_ok(run(
        A_RUNNER(.pilot = ORR_PILOT_AUTO, VARYING(" news.delay = 30", "markets.spread=0.010",
                                                  "clouds.enabled=false", "galaxy.home=centre")),
        "007", 1, ORR_FORMAT_CELLS));
    assert_cell("seed", "text", "007");
    assert_cell("news.delay", "integer", "30");
    assert_cell("markets.spread", "real", "0.010");
    assert_cell("clouds.enabled", "boolean", "false");
    assert_cell("galaxy.home", "text", "centre");
    assert_cell("wealth_gini", "real", "0");
    assert_cell("groups.haulers.news_age", "real", "");
    assert_cell("pilot.won_tick", "integer", "");
    assert_cell("error", "text", "");
}

TEST(a_failed_run_has_a_row_and_a_wrong_call_has_none) {
    assert_refused(run(A_RUNNER(VARYING("galaxy.systems=1")), "a", 1, ORR_FORMAT_CELLS),
                   ORR_BAD_RULES, "galaxy.systems");
    assert_cell("error", "text", last_error.message);
    assert_cell("engine_version", "text", orr_release());
    assert_refused(run(A_RUNNER(.ticks = 1ULL << 52), "a", 1, ORR_FORMAT_CELLS), ORR_LIMIT_EXCEEDED,
                   "clock");
    assert_cell("rules_hash", "text", NULL);
    const struct {
        const orr_runner_desc *desc;
        const char *words;
    } wrong[] = {{A_RUNNER(.days = -1), "days"},
                 {A_RUNNER(.pilot = 99), "pilot"},
                 {A_RUNNER(.meters = ORR_METER_TRADES), "meter"},
                 {A_RUNNER(.history_seed = "\xff"), "UTF-8"},
                 {A_RUNNER(VARYING("news")), "key=value"},
                 {A_RUNNER(VARYING("goods={}")), "hide"},
                 {A_RUNNER(VARYING("news.delay=1", "news.delay =2")), "twice"}};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++)
        assert_refused(run(wrong[i].desc, "a", 1, 0), ORR_INVALID_ARGUMENT, wrong[i].words);
}

TEST(each_allocation_may_fail) {
    Counter counter;
    for (uint64_t failing = 1;; failing++) {
        counter_start(&counter);
        counter.fail_at = failing;
        const orr_status status =
            run(A_RUNNER(.days = 1, .allocator = &counter.allocator, .meters = ORR_METER_FLOWS,
                         .history_seed = "h", VARYING("galaxy.systems=4")),
                "a", 2, ORR_FORMAT_CELLS);
        assert_int_equal(counter.blocks, 0);
        assert_int_equal(status, counter.calls >= failing ? ORR_OUT_OF_MEMORY : ORR_OK);
        if (status == ORR_OK) break;
    }
    assert_true(counter.calls > 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_row_holds_the_summary_of_the_same_world_made_by_hand),
        cmocka_unit_test(a_run_in_steps_can_be_watched_and_has_the_same_row),
        cmocka_unit_test(json_rpc_gives_the_same_row),
        cmocka_unit_test(cells_have_types_even_where_they_have_no_values),
        cmocka_unit_test(a_failed_run_has_a_row_and_a_wrong_call_has_none),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
