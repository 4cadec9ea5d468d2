// Interventions that the rules schedule.
#include "support/rpc.h"
#include "support/trade.h"

#include <stdio.h>
#include <string.h>

// A patch with one entry, "e". Write ' for ". It lasts until the next call.
static const char *entry(int at, const char *method, const char *params) {
    static char patch[512];
    (void)snprintf(patch, sizeof patch, "{'schedule':{'e':{'at':%d,'method':'%s','params':%s}}}",
                   at, method, params);
    for (char *quote = patch; (quote = strchr(quote, '\'')); quote++) *quote = '"';
    return patch;
}

static const char drought[] =
    "{\"schedule\": {"
    "\"refill\": {\"at\": 300, \"method\": \"inspect.set_stock\", \"params\": {\"port\": "
    "{\"port\": 1}, \"good\": \"water\", \"stock\": 99}},"
    "\"drain\": {\"at\": 61.3, \"method\": \"inspect.set_stock\", \"params\": {\"port\": "
    "{\"port\": 1}, \"good\": \"water\", \"stock\": 50}},"
    "\"dry\": {\"at\": 61.3, \"method\": \"inspect.set_stock\", \"params\": {\"port\": {\"port\": "
    "1}, \"good\": \"water\", \"stock\": 0}},"
    "\"jam\": {\"at\": 0, \"method\": \"inspect.set_lane_closures\", \"params\": {\"lane\": "
    "{\"system\": 3, \"lane\": 1}, \"closures\": [\"ships\"]}}}}";

static orr_id first_lane_of(const orr_world *world, orr_id system) {
    size_t count, i = 0;
    orr_object *objects =
        read_rows(orr_object, &count, world, ORR_INSPECT_OBJECTS, .target = system);
    while (objects[i].kind != ORR_OBJECT_GATE) i++;
    const orr_id lane = objects[i].lane;
    free(objects);
    return lane;
}

TEST(a_schedule_does_what_a_host_would_at_the_same_ticks) {
    orr_world *scheduled = trade_world("same", drought), *by_hand = trade_world("same");
    const orr_id home = home_port(by_hand);
    must(by_hand, ORR_SET_LANE_CLOSURES, .target = first_lane_of(by_hand, 3),
         .option = ORR_CLOSED_TO_SHIPS);
    step(by_hand, 613);
    must(by_hand, ORR_SET_STOCK, .target = home, .item = 2, .amount = 0);
    step(scheduled, 613);
    assert_near(stock_at(scheduled, home, 2).stock, 0, 0);
    step(by_hand, 3000 - 613);
    must(by_hand, ORR_SET_STOCK, .target = home, .item = 2, .amount = 99);
    step(by_hand, 2000);
    step(scheduled, 5000 - 613);
    assert_int_equal(orr_world_history_hash(scheduled), orr_world_history_hash(by_hand));
    orr_world_free(scheduled);
    orr_world_free(by_hand);
}

TEST(it_survives_saves_clones_resets_and_any_split_of_the_ticks) {
    orr_world *whole = trade_world("splits", drought), *pieces = clone_world(whole);
    step(whole, 4000);
    const uint64_t cuts[] = {0, 1, 611, 1, 1, 2385, 1, 1000};
    for (size_t i = 0; i < 8; i++) {
        step(pieces, cuts[i]);
        orr_world *clone = clone_world(pieces = reload_world(pieces));
        orr_world_free(pieces);
        pieces = clone;
    }
    assert_true(same_saves(whole, pieces));
    assert_ok(orr_world_reset(pieces, NULL, &last_error));
    assert_int_equal(first_row(orr_scheduled, pieces, ORR_INSPECT_SCHEDULE).state,
                     ORR_SCHEDULED_WAITING);
    step(pieces, 4000);
    assert_true(same_saves(whole, pieces));
    assert_int_equal(first_row(orr_scheduled, pieces, ORR_INSPECT_SCHEDULE).state,
                     ORR_SCHEDULED_DONE);
    orr_world_free(whole);
    orr_world_free(pieces);
}

TEST(a_setting_varies_or_disables_an_entry) {
    orr_world *world = trade_world("vary", drought, "schedule.dry.enabled=false",
                                   "schedule.drain.params.stock=7", "schedule.drain.at=2");
    step(world, 20);
    assert_near(stock_at(world, home_port(world), 2).stock, 7, 0);
    step(world, 593);
    assert_true(stock_at(world, home_port(world), 2).stock > 0);
    orr_world_free(world);
}

TEST(the_nearest_producer_is_found_in_any_galaxy) {
    const char *seeds[] = {"a", "b", "c", "d"};
    for (size_t i = 0; i < 4; i++) {
        orr_world *world =
            trade_world(seeds[i], "traders.count=0",
                        entry(1, "inspect.set_stock",
                              "{'port':{'system':5,'producer':'fuel'},'good':'fuel','stock':0}"));
        step(world, 10);
        size_t count;
        orr_stock *stocks = read_rows(orr_stock, &count, world, ORR_INSPECT_MARKET);
        uint32_t nearest = UINT32_MAX, emptied = UINT32_MAX - 1;
        for (const orr_stock *stock = stocks; stock < stocks + count; stock++) {
            if (stock->good != 4 || stock->role != ORR_ROLE_PRODUCER) continue;
            const uint32_t hops = lanes_between(world, 5, system_of_port(world, stock->port));
            if (hops < nearest) nearest = hops;
            if (stock->stock == 0) emptied = hops;
        }
        assert_int_equal(emptied, nearest);
        free(stocks);
        orr_world_free(world);
    }
}

TEST(ships_and_traders_have_names_too) {
    orr_world *world = trade_world(
        "names", entry(1, "inspect.give_credits", "{'ship':{'ship':1},'amount':-1000}"));
    step(world, 10);
    assert_int_equal(credits_of(world), 4000);
    orr_world_free(world);
    world = trade_world("names", entry(1, "inspect.remove_trader", "{'trader':{'trader':150}}"));
    step(world, 10);
    assert_int_equal(economy_of(world).traders, 149);
    orr_world_free(world);
}

static orr_status try_rules(const char *patch, orr_rules **rules) {
    const orr_overlay overlay = {.kind = ORR_OVERLAY_JSON, .text = patch};
    const orr_rules_desc desc = {.size = sizeof desc,
                                 .preset = "trader",
                                 .overlays = &overlay,
                                 .overlay_count = 1,
                                 .overlay_stride = sizeof overlay};
    return orr_rules_create(&desc, rules, &last_error);
}

TEST(a_faulty_entry_is_refused_with_the_rules) {
    const char *faults[][3] = {
        {"inspect.set_stok", "{}", "did you mean \"inspect.set_stock\""},
        {"buy", "{}", "not an intervention"},
        {"inspect.market", "{}", "not an intervention"},
        {"inspect.set_stock", "{'port':{'port':1},'good':'ore'}", "needs the parameter \"stock\""},
        {"inspect.set_stock", "{'port':{'port':1},'good':'gold','stock':1}", "no \"gold\""},
        {"inspect.set_stock", "{'port':{'port':1},'good':'ore','stock':-1}", "stock must be"},
        {"inspect.set_stock", "{'prot':1}", "did you mean \"port\""},
        {"inspect.set_stock", "{'port':{'sistem':1}}", "did you mean \"system\""},
        {"inspect.set_stock", "{'port':{'port':0}}", "port must be from 1"},
        {"inspect.set_stock", "{'port':{'system':26}}", "no system 26"},
        {"inspect.set_stock", "{'port':{'port':1,'lane':1}}", "one of"},
        {"inspect.set_lane_danger", "{'lane':{'lane':1},'danger':2}", "danger must be"},
        {"inspect.add_player", "[]", "must be an object"},
    };
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        orr_rules *rules;
        assert_refused(try_rules(entry(1, faults[i][0], faults[i][1]), &rules), ORR_BAD_RULES,
                       faults[i][2]);
        assert_non_null(strstr(last_error.message, "schedule.e"));
        assert_null(rules);
    }
}

TEST(what_depends_on_the_galaxy_is_refused_with_the_world) {
    const char *faults[][2] = {
        {"{'port':{'system':2,'port':8},'good':'ore','stock':1}",
         "schedule.e: system 2 has no port 8"},
        {"{'port':{'system':2,'site':8},'good':'ore','stock':1}", "system 2 has no site 8"},
        {"{'port':{'system':2,'gate':8},'good':'ore','stock':1}", "system 2 has no gate 8"},
        {"{'port':{'system':2,'lane':8},'good':'ore','stock':1}", "system 2 has no lane 8"},
        {"{'port':{'lane':1},'good':'ore','stock':1}", "is not a port"},
        {"{'port':{'port':1},'good':'ore','stock':200000}", "schedule.e: a port holds at most"},
    };
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        orr_rules *rules;
        orr_world *world;
        assert_ok(try_rules(entry(1, "inspect.set_stock", faults[i][0]), &rules));
        const orr_world_desc desc = {.size = sizeof desc, .seed = "early", .rules = rules};
        assert_refused(orr_world_create(&desc, &world, &last_error), ORR_BAD_RULES, faults[i][1]);
        assert_null(world);
        orr_rules_free(rules);
    }
}

TEST(a_refusal_at_its_time_is_on_record) {
    orr_world *world = trade_world(
        "late", entry(5, "inspect.set_standing", "{'player':2,'port':{'port':1},'standing':3}"));
    step(world, 500);
    world = reload_world(world);
    assert_result(world, "inspect.schedule", "{}",
                  "[{'tick':50,'state':'refused','status':'no_such_player','key':'e','method':'"
                  "inspect.set_standing'}]");
    orr_world_free(world);
}

TEST(an_entry_that_runs_out_of_memory_is_tried_again) {
    orr_rules *rules = make_rules(
        "trader", entry(5, "inspect.set_lane_closures", "{'lane':{'lane':1},'closures':['news']}"));
    orr_world *expected = world_with(.seed = "memory", .rules = rules);
    step(expected, 2000);
    orr_status status = ORR_OUT_OF_MEMORY;
    for (uint64_t nth = 1; status != ORR_OK; nth++) {
        Counter counter;
        counter_start(&counter);
        orr_world *world =
            world_with(.seed = "memory", .rules = rules, .allocator = &counter.allocator);
        counter.fail_at = counter.calls + nth;
        status = orr_world_step(world, 2000, NULL, &last_error);
        assert_int_equal(status, counter.calls < counter.fail_at ? ORR_OK : ORR_OUT_OF_MEMORY);
        counter.fail_at = 0;
        world = reload_world(world);
        step(world, 2000 - orr_world_tick(world));
        assert_true(same_saves(world, expected));
        orr_world_free(world);
    }
    orr_world_free(expected);
    orr_rules_free(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_schedule_does_what_a_host_would_at_the_same_ticks),
        cmocka_unit_test(it_survives_saves_clones_resets_and_any_split_of_the_ticks),
        cmocka_unit_test(a_setting_varies_or_disables_an_entry),
        cmocka_unit_test(the_nearest_producer_is_found_in_any_galaxy),
        cmocka_unit_test(ships_and_traders_have_names_too),
        cmocka_unit_test(a_faulty_entry_is_refused_with_the_rules),
        cmocka_unit_test(what_depends_on_the_galaxy_is_refused_with_the_world),
        cmocka_unit_test(a_refusal_at_its_time_is_on_record),
        cmocka_unit_test(an_entry_that_runs_out_of_memory_is_tried_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
