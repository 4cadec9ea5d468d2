// Small input that is within the limits, and asks for a great deal: the host's allocator caps it.
#include "base/hash.h"
#include "support/bustle.h"
#include "support/journal.h"
#include "support/rpc.h"
#include "support/saves.h"
#include "world/state_parts.h"

#include <stdio.h>

enum { BUDGET = 4 << 20, FEW_ALLOCATIONS = 200 };

static Counter counter;
static const orr_world_desc capped = {.size = sizeof capped, .allocator = &counter.allocator};

static int start_capped(void **state) {
    (void)state;
    counter_start(&counter);
    counter.cap = BUDGET;
    return 0;
}

static void assert_stopped_early(orr_status status) {
    assert_refused(status, ORR_OUT_OF_MEMORY, "out of memory");
    assert_int_equal(counter.refused, 1);
    assert_in_range(counter.calls, 1, FEW_ALLOCATIONS);
    assert_int_equal(counter.blocks, 0);
}

static orr_status load(Blob save) {
    orr_world *world = NULL;
    const orr_status status = orr_world_load(save.bytes, save.length, &capped, &world, &last_error);
    orr_world_free(world);
    free(save.bytes);
    return status;
}

#define FEW_SYSTEMS "\"systems\":4,"
#define ALL_SYSTEMS "\"systems\":10000000,"

// With no economy, nothing in a save grows with its galaxy.
static orr_world *bare_world(void) {
    return make_world("maze", "demand", "galaxy.systems=4");
}

TEST(a_save_of_ten_million_systems) {
    orr_world *world = bare_world();
    const Blob save = save_world(world);
    assert_stopped_early(load(save_with_rules(save, FEW_SYSTEMS, ALL_SYSTEMS)));
    free(save.bytes);
    orr_world_free(world);
}

TEST(a_journal_of_ten_million_systems) {
    orr_world *world = bare_world(), *none;
    char *text = NULL;
    start_journal(world, .flags = 0);
    drain_journal(world, &text);
    const char *few = strstr(text, FEW_SYSTEMS);
    char *all = malloc(strlen(text) + sizeof ALL_SYSTEMS);
    (void)sprintf(all, "%.*s" ALL_SYSTEMS "%s", (int)(few - text), text, few + strlen(FEW_SYSTEMS));
    assert_stopped_early(orr_journal_replay(all, strlen(all), &capped, &none, NULL, &last_error));
    free(all);
    free(text);
    orr_world_free(world);
}

TEST(rules_of_ten_million_traders) {
    orr_rules *rules = make_rules("trader", "traders.count=10000000");
    orr_world_desc desc = capped;
    desc.seed = "a";
    desc.rules = rules;
    assert_stopped_early(orr_world_create(&desc, &(orr_world *){0}, &last_error));
    orr_rules_free(rules);
}

TEST(requests_that_would_fill_the_memory) {
    orr_world *world = bustling(0, &counter.allocator);
    const uint64_t hash = orr_world_state_hash(world);
    assert_refused(rpc_status(world, ORR_HOST, "inspect.add_traders", "{'count':9000000}"),
                   ORR_OUT_OF_MEMORY, "out of memory");
    assert_refused(rpc_status(world, ORR_HOST, "inspect.run",
                              "{'seed':'a','days':1,'vary':['galaxy.systems=10000000']}"),
                   ORR_OUT_OF_MEMORY, "out of memory");
    assert_int_equal(counter.refused, 2);
    assert_int_equal(orr_world_state_hash(world), hash);
    orr_world_free(world);
}

static size_t parser_allocations;

static void *count_for_parser(size_t bytes) {
    parser_allocations++;
    return malloc(bytes);
}

// The text takes a twentieth of the budget, and its tree would take twice the budget.
TEST(json_whose_tree_would_pass_the_budget_is_not_parsed) {
    static char zeros[BUDGET / 20 / 2 * 2 + 2] = "[";
    for (size_t at = 1; at < sizeof zeros - 1; at++) zeros[at] = at % 2 ? '0' : ',';
    zeros[sizeof zeros - 2] = ']';
    orr_world *world = bustling(0, &counter.allocator);
    cJSON_InitHooks(&(cJSON_Hooks){count_for_parser, free});
    assert_refused(orr_world_rpc(world, 1, zeros, 0, NULL, 0, NULL, &last_error), ORR_OUT_OF_MEMORY,
                   "out of memory");
    cJSON_InitHooks(NULL);
    assert_int_equal(parser_allocations, 0);
    orr_world_free(world);
}

// Any four bytes of the state may be a count. None makes loading ask for more than the budget.
TEST(no_count_in_a_save_is_believed) {
    orr_world *world = bustling(0, NULL);
    const Blob whole = save_world(world);
    const uint32_t claim = 9999999;
    for (const StatePart *part = state_parts; part->walk; part++) {
        const Blob section = save_section(whole, part->tag);
        for (size_t at = 0; at + sizeof claim <= MIN(section.length, FULL_OR_LIGHT(64U, 16U));
             at += 4) {
            const Blob save = save_with_section(whole, part->tag, section.bytes, section.length);
            memcpy(save_section(save, part->tag).bytes + at, &claim, sizeof claim);
            save_seal(save);
            assert_int_not_equal(load(save), ORR_OUT_OF_MEMORY);
        }
    }
    assert_int_equal(counter.blocks, 0);
    free(whole.bytes);
    orr_world_free(world);
}

// Its raids are at byte 16 and its unlocks at byte 40, as docs/rules/raids.md lays out.
TEST(no_count_in_a_profile_is_believed) {
    orr_world *world = bustling(0, NULL);
    for (size_t at = 18; at <= 42; at += 24) {
        unsigned char blob[56];
        assert_ok(orr_profile_update(NULL, 0, world, 1, 0, blob, sizeof blob, NULL, &last_error));
        blob[at] = 0x0f;
        const uint64_t checksum = hash_bytes(blob, sizeof blob - sizeof checksum, 0);
        for (size_t i = 0; i < sizeof checksum; i++)
            blob[48 + i] = (unsigned char)(checksum >> 8 * i);
        assert_refused(
            orr_profile_update(blob, sizeof blob, world, 1, 0, NULL, 0, NULL, &last_error),
            ORR_BAD_PROFILE, "counts");
    }
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_save_of_ten_million_systems, start_capped),
        cmocka_unit_test_setup(a_journal_of_ten_million_systems, start_capped),
        cmocka_unit_test_setup(rules_of_ten_million_traders, start_capped),
        cmocka_unit_test_setup(requests_that_would_fill_the_memory, start_capped),
        cmocka_unit_test_setup(json_whose_tree_would_pass_the_budget_is_not_parsed, start_capped),
        cmocka_unit_test_setup(no_count_in_a_save_is_believed, start_capped),
        cmocka_unit_test(no_count_in_a_profile_is_believed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
