// The methods that are written by hand, parameters by name, and who may call what.
#include "support/rpc.h"
#include "world/state/world.h"

#include <inttypes.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>

TEST(time_runs_as_in_c) {
    orr_world *world = make_world("trader", "a"), *twin = clone_world(world);
    assert_result(world, "step", "{'ticks':0}", "{'tick':0}");
    assert_result(world, "step", "{'ticks':5000,'until':['new_day']}",
                  "{'tick':1200,'event':'new_day'}");
    assert_result(world, "step", "{'ticks':9,'until':['new_day']}", "{'tick':1209}");
    assert_result(world, "advance", "{'seconds':1.25}",
                  "{'tick':1211,'ticks':2,'fraction':0.5,'dropped':1}");
    assert_result(world, "advance", "{'seconds':9,'speed':0}",
                  "{'tick':1211,'ticks':0,'fraction':0.5,'dropped':0}");
    step(twin, 1211);
    char hashes[100];
    (void)snprintf(hashes, sizeof hashes,
                   "{'state_hash':'%016" PRIx64 "','history_hash':'%016" PRIx64 "'}",
                   orr_world_state_hash(twin), orr_world_history_hash(twin));
    assert_result(world, "hash", "{}", hashes);
    assert_result(world, "reset", "{'history_seed':'b\\\\'}", "{'tick':0}");
    assert_result(world, "seeds", "{}", "{'seed':'a','history_seed':'b\\\\'}");
    orr_world_free(world);
    orr_world_free(twin);
}

TEST(events_show_their_own_details) {
    orr_world *world = make_world("maze", "a", "clock.event_ring=2");
    step_days(world, 2);
    assert_result(world, "inspect.add_player", "{}", "{'player':2}");
    assert_result(world, "events", "{}",
                  "[{'sequence':1,'kind':'overflow','tick':2400,'dropped':1},"
                  "{'sequence':2,'kind':'new_day','tick':2400,'day':2},"
                  "{'sequence':3,'kind':'player_joined','tick':2400,'player':2}]");
    assert_result(world, "events", "{'since':1,'limit':1}",
                  "[{'sequence':2,'kind':'new_day','tick':2400,'day':2}]");
    assert_result(world, "events", "{'since':1,'player':2}", "[]");
    orr_world_free(world);
}

TEST(a_checked_command_is_not_carried_out) {
    orr_world *world = world_with(.seed = "a", .players = 2);
    assert_result(world, "check", "{'method':'inspect.add_player'}", "{'player':3}");
    assert_result(world, "check", "{'method':'set_name','params':{'name':'A'}}", "{}");
    assert_refused(
        rpc_status(world, ORR_HOST, "check", "{'method':'set_name','params':{'name':''}}"),
        ORR_INVALID_ARGUMENT, "1 to 63 bytes");
    assert_refused(rpc_status(world, ORR_HOST, "check", "{'method':'step'}"), ORR_INVALID_ARGUMENT,
                   "no command");
    assert_result(world, "set_name", "{'name':'<\\u00e9\\'>','player':2}", "{}");
    assert_result(world, "players", "{}",
                  "[{'player':1,'name':'Player 1','shape':'dart','hue':190},"
                  "{'player':2,'name':'<é\\'>','shape':'dart','hue':327}]");
    orr_world_free(world);
}

TEST(any_refusal_says_how_much_was_missing) {
    orr_world *world = make_world("maze", "missing");
    assert_non_null(strstr(rpc_request(world, ORR_HOST, "inspect.give_credits", "{'amount':-5003}"),
                           "'data':{'status':'not_enough_credits','missing':3}"));
    assert_non_null(strstr(rpc_request(world, 1, "start_research", "{'node':'system_gates'}"),
                           "'status':'needs_nav_points','missing':"));
    assert_non_null(
        strstr(rpc_request(world, 1, "undock", "{}"), "'data':{'status':'not_docked'}"));
    orr_world_free(world);
}

TEST(the_rules_keep_the_scenario_and_the_schedule_from_a_player) {
    orr_world *world = make_world("tutorial", "a");
    const char *const secrets[] = {"'scenario':", "'schedule':"};
    for (size_t i = 0; i < COUNT_OF(secrets); i++) {
        assert_non_null(strstr(rpc_request(world, ORR_HOST, "rules", "{}"), secrets[i]));
        assert_null(strstr(rpc_request(world, 1, "rules", "{}"), secrets[i]));
    }
    assert_non_null(strstr(rpc_request(world, 1, "rules", "{}"), "'goods':{"));
    assert_ok(rpc_status(world, 1, "rules", "{'path':'clock.day'}"));
    assert_refused(rpc_status(world, 1, "rules", "{'path':'schedule'}"), ORR_FORBIDDEN, "host");
    assert_refused(rpc_status(world, 1, "rules", "{'path':'scenario.systems'}"), ORR_FORBIDDEN,
                   "scenario");
    orr_world_free(world);
}

TEST(the_rules_and_the_versions_can_be_read) {
    orr_world *world = make_world("trader", "a", "goods.ore.meta={\"icon\": [1.5]}");
    assert_result(world, "rules", "{'path':'goods.ore.meta'}", "{'icon':[1.5]}");
    assert_refused(rpc_status(world, ORR_HOST, "rules", "{'path':'good'}"), ORR_NOT_FOUND, "goods");
    cJSON *rules = rpc_result(world, "rules", "{}"), *version = rpc_result(world, "version", "{}");
    assert_near(number_at(json_at(rules, "galaxy"), "systems"), 25, 0);
    assert_string_equal(text_at(version, "release"), orr_release());
    assert_near(number_at(version, "save"), orr_version(ORR_VERSION_SAVE), 0);
    cJSON_Delete(rules);
    cJSON_Delete(version);
    orr_world_free(world);
}

TEST(bad_parameters_are_named) {
    const char *const cases[][3] = {
        {"step", "{'tick':1}", "did you mean \"ticks\""},
        {"step", "{'Ticks':1}", "no parameter"},
        {"step", "{'ticks':'1'}", "ticks must be a whole number"},
        {"step", "{'ticks':1.5}", "whole number"},
        {"step", "{'ticks':-1}", "not -1"},
        {"step", "{'ticks':9007199254740992}", "to 9007199254740991"},
        {"step", "{'until':'new_day'}", "list"},
        {"step", "{'until':['dawn']}", "dawn"},
        {"advance", "{'seconds':null}", "needs the parameter \"seconds\""},
        {"advance", "{'seconds':true}", "must be a number"},
        {"advance", "{'seconds':1,'speed':2000}", "1024"},
        {"clock", "{'player':4294967297}", "player must be from"},
        {"content", "{'catalog':'good'}", "goods"},
        {"content", "{'catalog':1}", "name of"},
        {"set_name", "{'name':3}", "must be text"},
        {"reset", "{'history_seed':' '}", "empty"},
        {"check", "{'method':'set_name','params':'a'}", "by name"},
    };
    orr_world *world = make_world("trader", "a"), *before = clone_world(world);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_refused(rpc_status(world, ORR_HOST, cases[i][0], cases[i][1]), ORR_INVALID_ARGUMENT,
                       cases[i][2]);
    assert_true(same_saves(world, before));
    orr_world_free(world);
    orr_world_free(before);
}

// Calls a method on the first row of a list, whose id goes in the parameter `name`.
static orr_status on_first(orr_world *world, const char *list, const char *method, const char *name,
                           const char *others) {
    cJSON *rows = rpc_result(world, list, "{}");
    char params[200];
    (void)snprintf(params, sizeof params, "{'%s':%.0f,%s}", name, number_at(rows->child, "id"),
                   others);
    cJSON_Delete(rows);
    return rpc_status(world, ORR_HOST, method, params);
}

static orr_status close_lane(orr_world *world, const char *closures) {
    return on_first(world, "lanes", "inspect.set_lane_closures", "lane", closures);
}

static orr_status set_stock(orr_world *world, const char *good) {
    return on_first(world, "inspect.ports", "inspect.set_stock", "port", good);
}

TEST(flags_and_items_go_by_name) {
    orr_world *world = make_world("trader", "a"), *twin = clone_world(world);
    assert_ok(close_lane(world, "'closures':['news','ships','news']"));
    assert_ok(set_stock(world, "'good':'ore','stock':7"));
    assert_refused(close_lane(world, "'closures':'news'"), ORR_INVALID_ARGUMENT, "a list of names");
    assert_refused(close_lane(world, "'closures':['ship']"), ORR_INVALID_ARGUMENT, "\"ships\"");
    assert_refused(set_stock(world, "'good':'tea','stock':7"), ORR_NOT_FOUND, "no \"tea\"");
    assert_refused(set_stock(world, "'good':1,'stock':7"), ORR_INVALID_ARGUMENT, "a key");

    orr_lane *lanes = read_rows(orr_lane, NULL, twin, ORR_VIEW_LANES);
    orr_port *ports = read_rows(orr_port, NULL, twin, ORR_INSPECT_PORTS);
    const uint32_t both = ORR_CLOSED_TO_SHIPS | ORR_CLOSED_TO_NEWS,
                   ore = twin->rules->economy.ore + 1;
    assert_ok(
        order(twin, A_COMMAND(ORR_SET_LANE_CLOSURES, .target = lanes->id, .option = both), NULL));
    assert_ok(
        order(twin, A_COMMAND(ORR_SET_STOCK, .target = ports->id, .item = ore, .amount = 7), NULL));
    assert_true(same_saves(world, twin));
    assert_non_null(
        strstr(rpc_request(world, ORR_HOST, "inspect.lanes", "{}"), "['ships','news']"));
    assert_non_null(
        strstr(rpc_request(world, ORR_HOST, "inspect.add_traders", "{'count':1,'port':1}"),
               "'data':{'status':'not_found','trader':0}"));
    free(lanes);
    free(ports);
    orr_world_free(world);
    orr_world_free(twin);
}

TEST(a_player_may_only_act_and_look_as_themselves) {
    orr_world *world = world_with(.seed = "a", .players = 2), *before = clone_world(world);
    cJSON *api = rpc_result(world, "describe", "{}");
    const cJSON *method;
    cJSON_ArrayForEach (method, json_at(api, "methods")) {
        const char *name = text_at(method, "name");
        const bool hosts = cJSON_IsTrue(json_at(method, "host"));
        assert_refused(rpc_status(world, 2, name, hosts ? "{}" : "{'player':1}"), ORR_FORBIDDEN,
                       hosts ? "only the host" : "another");
    }
    const char *const secrets[] = {"step", "advance", "reset", "hash", "seeds", "inspect.world"};
    for (size_t i = 0; i < sizeof secrets / sizeof *secrets; i++)
        assert_refused(rpc_status(world, 1, secrets[i], "{}"), ORR_FORBIDDEN, "only the host");
    assert_refused(rpc_status(world, 2, "check", "{'method':'inspect.add_player'}"), ORR_FORBIDDEN,
                   "host");
    assert_refused(rpc_status(world, 2, "check", "{'method':'set_name','params':{'player':1}}"),
                   ORR_FORBIDDEN, "another");
    assert_true(same_saves(world, before));
    assert_ok(rpc_status(world, 2, "set_name", "{'name':'B'}"));
    assert_non_null(
        strstr(rpc_request(world, 2, "players", "{'player':2}"), "{'player':2,'name':'B',"));
    cJSON_Delete(api);
    orr_world_free(world);
    orr_world_free(before);
}

static orr_world *played(char **answer) {
    orr_world *world = make_world("trader", "a", "clock.day=121.5");
    cJSON_Delete(rpc_result(world, "advance", "{'seconds':0.123,'speed':1000.5}"));
    world = reload_world(world);
    *answer = call_rpc(world, "[{\"jsonrpc\":\"2.0\",\"id\":0.5,\"method\":\"systems\"},"
                              "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"inspect.economy\"}]");
    return world;
}

TEST(a_decimal_comma_changes_neither_json_nor_saves) {
    if (!setlocale(LC_ALL, "de_DE.UTF-8")) skip();
    assert_string_equal(localeconv()->decimal_point, ",");
    char *answers[2];
    orr_world *german = played(&answers[0]);
    const Blob save = save_world(german);
    assert_non_null(setlocale(LC_ALL, "C"));
    orr_world *plain = played(&answers[1]);
    const Blob plain_save = save_world(plain);
    assert_null(strstr(answers[0], "\"error\""));
    assert_string_equal(answers[0], answers[1]);
    assert_int_equal(save.length, plain_save.length);
    assert_memory_equal(save.bytes, plain_save.bytes, save.length);
    free(answers[0]);
    free(answers[1]);
    free(save.bytes);
    free(plain_save.bytes);
    orr_world_free(german);
    orr_world_free(plain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(time_runs_as_in_c),
        cmocka_unit_test(events_show_their_own_details),
        cmocka_unit_test(a_checked_command_is_not_carried_out),
        cmocka_unit_test(any_refusal_says_how_much_was_missing),
        cmocka_unit_test(the_rules_keep_the_scenario_and_the_schedule_from_a_player),
        cmocka_unit_test(the_rules_and_the_versions_can_be_read),
        cmocka_unit_test(bad_parameters_are_named),
        cmocka_unit_test(flags_and_items_go_by_name),
        cmocka_unit_test(a_player_may_only_act_and_look_as_themselves),
        cmocka_unit_test(a_decimal_comma_changes_neither_json_nor_saves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
