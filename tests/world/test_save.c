// Saves that are whole: they go on as if nothing had happened.
#include "support/economy.h"
#include "support/saves.h"

#include <stdio.h>
#include <string.h>

TEST(saving_and_loading_at_every_tick_equals_an_unbroken_run) {
    orr_world *unbroken = eventful_world(NULL), *world = eventful_world(NULL);
    const uint64_t trips = read_row(orr_economy_stats, world, ORR_INSPECT_ECONOMY).trips;
    for (int tick = 0; tick < 650; tick++) {
        if (tick % FULL_OR_LIGHT(1, 7) == 0) world = reload_world(world);
        step(world, 1);
    }
    step(unbroken, 650);
    assert_true(read_row(orr_economy_stats, world, ORR_INSPECT_ECONOMY).trips > trips);
    assert_int_equal(orr_world_state_hash(world), orr_world_state_hash(unbroken));
    assert_true(same_saves(world, unbroken));
    orr_world_free(world);
    orr_world_free(unbroken);
}

TEST(a_hundred_cycles_give_the_same_bytes) {
    for (uint32_t preset = 0; orr_preset_name(preset); preset++) {
        orr_world *first = make_world(orr_preset_name(preset), "cycles");
        step(first, 12345);
        orr_world *world = clone_world(first);
        for (int cycle = 0; cycle < FULL_OR_LIGHT(100, 5); cycle++) world = reload_world(world);
        assert_true(same_saves(world, first));
        orr_world_free(world);
        orr_world_free(first);
    }
}

static size_t size_after(orr_world *world, uint64_t days) {
    step_days(world, days);
    const Blob save = save_world(world);
    free(save.bytes);
    return save.length;
}

TEST(the_size_levels_off) {
    orr_world *world = make_world("trader", "long", "clock.event_ring=64");
    const size_t early = size_after(world, 100);
    assert_true(size_after(world, 900) < early + early / 20);
    orr_world_free(world);
}

TEST(a_save_keeps_goods_in_another_order_than_the_data_files) {
    orr_world *usual = make_world("trader", "own");
    orr_world *world = make_world("trader", "own", "goods.ore=null", "goods.ore.price=30");
    const uint32_t ore = item_with_key(world, ORR_CATALOG_GOODS, "ore");
    assert_int_not_equal(ore, item_with_key(usual, ORR_CATALOG_GOODS, "ore"));
    assert_ok(order(world, A_COMMAND(ORR_GIVE_CARGO, .item = ore, .amount = 7), NULL));
    orr_world *loaded = reload_world(clone_world(world));
    assert_int_equal(item_with_key(loaded, ORR_CATALOG_GOODS, "ore"), ore);
    step_days(world, 3);
    step_days(loaded, 3);
    assert_true(same_saves(world, loaded));
    orr_world_free(usual);
    orr_world_free(world);
    orr_world_free(loaded);
}

TEST(a_save_opens_with_goods_that_the_data_files_lack) {
    orr_world *world = make_world("trader", "own", "economy.ore=slag", "goods.ore=null",
                                  "{\"goods\": {\"slag\": {\"price\": 3}}}");
    step_days(world, 3);
    orr_world *loaded = reload_world(clone_world(world));
    size_t count;
    orr_content *goods =
        read_rows(orr_content, &count, loaded, ORR_VIEW_CONTENT, .option = ORR_CATALOG_GOODS);
    assert_string_equal(goods[count - 1].key, "slag");
    for (size_t i = 0; i < count; i++) assert_string_not_equal(goods[i].key, "ore");
    step_days(world, 3);
    step_days(loaded, 3);
    assert_true(same_saves(world, loaded));
    free(goods);
    orr_world_free(world);
    orr_world_free(loaded);
}

TEST(how_a_world_runs_is_no_part_of_its_save) {
    orr_world *world = eventful_world(NULL), *loaded = NULL;
    const Blob save = save_world(world);
    const orr_world_desc desc = {.size = sizeof desc, .flags = ORR_WORLD_SCALAR, .threads = 2};
    assert_ok(orr_world_load(save.bytes, save.length, &desc, &loaded, &last_error));
    assert_false(read_row(orr_world_info, loaded, ORR_INSPECT_WORLD).vectorised);
    step(world, 2000);
    step(loaded, 2000);
    assert_true(same_saves(world, loaded));
    free(save.bytes);
    orr_world_free(world);
    orr_world_free(loaded);
}

TEST(a_small_buffer_is_refused_and_not_overrun) {
    orr_world *world = eventful_world(NULL);
    const Blob save = save_world(world);
    unsigned char *buffer = malloc(save.length);
    for (size_t lack = 1; lack < save.length; lack += 1 + lack / 64) {
        const size_t capacity = save.length - lack;
        uint64_t needed = 0;
        buffer[capacity] = 0xee;
        assert_refused(orr_world_save(world, buffer, capacity, &needed, &last_error),
                       ORR_BUFFER_TOO_SMALL, "are needed");
        assert_true(needed == save.length && buffer[capacity] == 0xee);
    }
    assert_refused(orr_world_save(world, NULL, 9, NULL, &last_error), ORR_INVALID_ARGUMENT, "NULL");
    free(buffer);
    free(save.bytes);
    orr_world_free(world);
}

TEST(a_missing_section_loads_as_in_a_new_world) {
    orr_world *world = eventful_world(NULL);
    Blob save = save_world(world);
    const char *const tags[] = {"PACE", "HOST", "EVNT"};
    for (size_t i = 0; i < sizeof tags / sizeof *tags; i++) {
        const Blob shorter = save_with_section(save, tags[i], NULL, 0);
        free(save.bytes);
        save = shorter;
    }
    orr_world *loaded = load_world(save);
    assert_int_equal(orr_world_state_hash(loaded), orr_world_state_hash(world));
    orr_rows events = {0};
    orr_frame frame = {.size = sizeof frame};
    uint64_t host_bytes = 1;
    assert_ok(orr_world_events(loaded, 1, 0, &events, &last_error));
    assert_ok(orr_world_advance(loaded, 0, 1, &frame, &last_error));
    assert_ok(orr_world_data(loaded, ORR_DATA_HOST, NULL, 0, &host_bytes, &last_error));
    assert_true(events.total == 0 && frame.fraction == 0 && host_bytes == 0);
    free(save.bytes);
    orr_world_free(world);
    orr_world_free(loaded);
}

TEST(a_save_is_little_endian_and_keeps_its_simulation_version) {
    orr_world *world = make_world("maze", "a");
    step(world, 0x010203);
    const Blob save = save_world(world);
    assert_memory_equal(save.bytes, "\x89ORR\r\n\x1a\n", 8);
    assert_int_equal(save.bytes[SAVE_FORMAT_AT], orr_version(ORR_VERSION_SAVE));
    assert_memory_equal(save_section(save, "TICK").bytes, "\3\2\1\0\0\0\0\0", 8);
    save_section(save, "ORIG").bytes[4] = 77;
    save_seal(save);
    orr_world *loaded = reload_world(load_world(save));
    assert_int_equal(read_row(orr_world_info, loaded, ORR_INSPECT_WORLD).simulation, 77);
    free(save.bytes);
    orr_world_free(world);
    orr_world_free(loaded);
}

TEST(large_fortunes_survive_trade_saves_and_json) {
    static const char *const fortunes[] = {"2147483648", "9007199254740991"};
    for (size_t i = 0; i < sizeof fortunes / sizeof *fortunes; i++) {
        char setting[64], field[64];
        snprintf(setting, sizeof setting, "traders.credits=%s", fortunes[i]);
        snprintf(field, sizeof field, "\"credits\":%s,", fortunes[i]);
        orr_world *world = reload_world(make_world(
            "trader", "rich", setting, "traders.count=1", "traders.dividend_share=0",
            "goods.ore.price=1e6", "markets.min_cap=250000", "traders.groups.haulers.hold=30000"));
        char *answer =
            call_rpc(world, "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"inspect.traders\"}");
        assert_non_null(strstr(answer, field));
        free(answer);

        step_days(world, 20);
        const orr_group_stats before = totals_of(world);
        assert_true(before.profit > UINT32_MAX);
        assert_in_range(before.credits, 1, (INT64_C(1) << 53) - 1);
        world = reload_world(world);
        assert_int_equal(totals_of(world).credits, before.credits);
        assert_int_equal(totals_of(world).profit, before.profit);
        orr_world_free(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saving_and_loading_at_every_tick_equals_an_unbroken_run),
        cmocka_unit_test(a_hundred_cycles_give_the_same_bytes),
        cmocka_unit_test(the_size_levels_off),
        cmocka_unit_test(large_fortunes_survive_trade_saves_and_json),
        cmocka_unit_test(a_save_keeps_goods_in_another_order_than_the_data_files),
        cmocka_unit_test(a_save_opens_with_goods_that_the_data_files_lack),
        cmocka_unit_test(how_a_world_runs_is_no_part_of_its_save),
        cmocka_unit_test(a_small_buffer_is_refused_and_not_overrun),
        cmocka_unit_test(a_missing_section_loads_as_in_a_new_world),
        cmocka_unit_test(a_save_is_little_endian_and_keeps_its_simulation_version),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
