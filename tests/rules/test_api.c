// The functions of orrery/rules.h, on the rules that ship.
#include "base/json.h"
#include "rules/rules.h"
#include "support/world.h"

#include <locale.h>
#include <stdio.h>
#include <string.h>

#define DESC(...) (&(orr_rules_desc){.size = sizeof(orr_rules_desc), __VA_ARGS__})
#define ONE_OVERLAY(...)                                                                           \
    .overlay_count = 1, .overlay_stride = sizeof(orr_overlay), .overlays = &(orr_overlay) {        \
        __VA_ARGS__                                                                                \
    }

static orr_status attempt(const orr_rules_desc *desc, uint64_t *hash) {
    orr_rules *rules;
    const orr_status status = orr_rules_create(desc, &rules, &last_error);
    assert_true((status == ORR_OK) == (rules != NULL));
    if (hash) *hash = orr_rules_hash(rules);
    orr_rules_free(rules);
    return status;
}

static uint64_t hash_of(const orr_rules_desc *desc) {
    uint64_t hash;
    assert_ok(attempt(desc, &hash));
    return hash;
}

// The caller frees it.
static char *dump(const orr_rules *rules, const char *path) {
    uint64_t needed;
    assert_ok(orr_rules_dump(rules, path, NULL, 0, &needed, &last_error));
    char *text = malloc(needed);
    assert_ok(orr_rules_dump(rules, path, text, needed, NULL, &last_error));
    assert_int_equal(strlen(text) + 1, needed);
    return text;
}

TEST(presets_are_named_and_differ) {
    assert_string_equal(orr_preset_name(0), "frontier");
    assert_null(orr_preset_name(UINT32_MAX));
    assert_true(hash_of(NULL) == hash_of(DESC(.preset = "frontier")));
    assert_true(hash_of(NULL) != hash_of(DESC(.preset = "maze")));
    assert_true(hash_of(NULL) != hash_of(DESC(.preset = "trader")));
    assert_refused(attempt(DESC(.preset = "traders"), NULL), ORR_NOT_FOUND,
                   "no preset \"traders\"; did you mean \"trader\"?");
}

TEST(each_presets_dump_reads_back_over_every_other) {
    for (uint32_t i = 0; orr_preset_name(i); i++) {
        orr_rules *rules = make_rules(orr_preset_name(i));
        char *text = dump(rules, NULL);
        for (uint32_t j = 0; orr_preset_name(j); j++) {
            orr_rules *again = make_rules(orr_preset_name(j), text);
            char *text_again = dump(again, "");
            assert_string_equal(text_again, text);
            assert_true(orr_rules_hash(again) == orr_rules_hash(rules));
            free(text_again);
            orr_rules_free(again);
        }
        free(text);
        orr_rules_free(rules);
    }
}

TEST(saved_rules_are_restored_without_the_data) {
    orr_rules *rules = make_rules("trader", "factions.synod=null", "factions.guild.meta.a=1");
    const Rules *restored = NULL;
    assert_ok(rules_restore(rules->packed, rules->packed_length, &(Allocator){0}, &restored,
                            &last_error));
    assert_true(restored->hash == rules->hash && restored->effect_hash == rules->effect_hash);
    assert_refused(rules_restore("{}", 3, &(Allocator){0}, &restored, &last_error), ORR_BAD_RULES,
                   "the saved rules: the top level: needs the key \"clock\"");
    rules_release(restored);
    orr_rules_free(rules);
}

TEST(a_base_stands_in_for_its_preset_and_overlays) {
    orr_rules *base = make_rules("trader", "clock.day=60");
    orr_rules *both = make_rules("trader", "clock.day=60", "galaxy.systems=7");
    assert_true(hash_of(DESC(.base = base,
                             ONE_OVERLAY(.kind = ORR_OVERLAY_SETTING, .text = "galaxy.systems=789",
                                         .length = 16))) == both->hash);
    assert_refused(attempt(DESC(.base = base, .preset = "maze"), NULL), ORR_INVALID_ARGUMENT,
                   "not both");
    orr_rules_free(both);
    orr_rules_free(base);
}

TEST(a_path_gives_one_value) {
    orr_rules *rules = make_rules("frontier", "factions.synod.meta.icon=lamp.png");
    char *text = dump(rules, "factions.synod.meta"), small[2];
    assert_string_equal(text, "{\n  \"icon\": \"lamp.png\"\n}");
    uint64_t needed = 0;
    assert_refused(orr_rules_dump(rules, "galaxy.systems", small, 2, &needed, &last_error),
                   ORR_BUFFER_TOO_SMALL, "");
    assert_int_equal(needed, sizeof "90");
    assert_refused(orr_rules_dump(rules, "galaxy.system", NULL, 0, NULL, &last_error),
                   ORR_NOT_FOUND, "did you mean \"systems\"?");
    assert_refused(orr_rules_dump(rules, "galaxy.systems.x", NULL, 0, NULL, &last_error),
                   ORR_NOT_FOUND, "\"x\"");
    free(text);
    orr_rules_free(rules);
}

TEST(messages_name_the_overlay) {
    assert_refused(attempt(DESC(ONE_OVERLAY(.name = "big.json",
                                            .text = "{\"galaxy\": {\"systems\": 10000001}}")),
                           NULL),
                   ORR_BAD_RULES,
                   "big.json: galaxy.systems: must be a whole number from 2 to 10000000");
    assert_refused(attempt(DESC(ONE_OVERLAY(.text = "{\n  oops")), NULL), ORR_BAD_RULES,
                   "overlay 1: line 2, column 3");
    assert_refused(attempt(DESC(ONE_OVERLAY(.text = "[]")), NULL), ORR_BAD_RULES,
                   "overlay 1: rules must be a JSON object");
    char name[2000] = {0};
    memset(name, 'x', sizeof name - 1);
    assert_refused(attempt(DESC(ONE_OVERLAY(.name = name, .text = "{\"clok\": {}}")), NULL),
                   ORR_BAD_RULES, "x: clok: unknown key; did you mean \"clock\"?");
}

TEST(bad_arguments_are_refused) {
    const orr_rules_desc *const wrong[] = {
        &(orr_rules_desc){0},
        DESC(.flags = 1),
        DESC(.overlay_count = 1, .overlay_stride = sizeof(orr_overlay)),
        DESC(.overlay_count = 1, .overlays = &(orr_overlay){.text = "{}"}),
        DESC(ONE_OVERLAY(.kind = 2, .text = "{}")),
        DESC(ONE_OVERLAY(.reserved = 1, .text = "{}")),
        DESC(ONE_OVERLAY(.text = NULL)),
        DESC(.allocator = &(orr_allocator){.size = sizeof(orr_allocator)}),
        NULL,
    };
    for (size_t i = 0; wrong[i]; i++)
        assert_refused(attempt(wrong[i], NULL), ORR_INVALID_ARGUMENT, "");
    assert_int_equal(orr_rules_create(NULL, NULL, NULL), ORR_INVALID_ARGUMENT);
    assert_int_equal(orr_rules_dump(NULL, NULL, NULL, 0, NULL, NULL), ORR_INVALID_ARGUMENT);
}

TEST(a_later_release_may_have_longer_overlays) {
    struct {
        orr_overlay known;
        uint64_t added;
    } overlays[] = {{{.text = "{}"}, 0}, {{.text = "{\"clock\": {\"day\": 500}}"}, 0}};
    const orr_rules_desc *desc = DESC(.overlay_count = 2, .overlay_stride = sizeof *overlays,
                                      .overlays = &overlays[0].known);
    assert_true(hash_of(desc) == hash_of(DESC(ONE_OVERLAY(.text = overlays[1].known.text))));
    overlays[1].added = 1;
    assert_refused(attempt(desc, NULL), ORR_UNSUPPORTED, "orr_overlay");
}

TEST(input_past_a_limit_is_refused_unread) {
    for (uint32_t kind = ORR_OVERLAY_JSON; kind <= ORR_OVERLAY_SETTING; kind++)
        assert_refused(
            attempt(DESC(ONE_OVERLAY(.kind = kind, .text = "", .length = UINT64_C(1) << 32)), NULL),
            ORR_LIMIT_EXCEEDED, "16 MiB");
    char path[300] = {0};
    for (size_t i = 0; i < 280; i++) path[i] = i % 2 ? '.' : 'a';
    path[279] = '=';
    assert_refused(attempt(DESC(ONE_OVERLAY(.kind = ORR_OVERLAY_SETTING, .text = path)), NULL),
                   ORR_LIMIT_EXCEEDED, "64 levels");
}

// The caller releases it. If any step were quadratic, 100,000 keys would outlast the suite.
static JsonWriter wide_meta(int keys) {
    static const char *const path[] = {"factions", "synod", "meta"};
    JsonWriter json = {0};
    json_open(&json, '{');
    for (size_t i = 0; i < COUNT_OF(path); i++) {
        json_key(&json, path[i]);
        json_open(&json, '{');
    }
    for (int i = 0; i < keys; i++) {
        json_key(&json, json_real_text(i).text);
        json_int(&json, -i);
    }
    while (json.depth > 0) json_close(&json, '}');
    return json;
}

TEST(a_wide_object_is_merged_whole) {
    JsonWriter json = wide_meta(100000);
    orr_rules *rules = make_rules("frontier", json.text, json.text, "factions.synod.meta.5=null");
    json_rewind(&json, (JsonMark){0});
    rules_write_json(rules, &json);
    assert_non_null(strstr(json.text, "\"4\":-4,\"6\":-6,"));
    assert_non_null(strstr(json.text, "\"99999\":-99999}"));
    orr_rules_free(rules);
    json_writer_release(&json);
}

static orr_status create_and_dump(const orr_rules_desc *desc) {
    orr_rules *rules;
    orr_status status = orr_rules_create(desc, &rules, &last_error);
    if (status == ORR_OK) status = orr_rules_dump(rules, NULL, NULL, 0, NULL, &last_error);
    if (status == ORR_OK) status = orr_rules_dump(rules, "clock", NULL, 0, NULL, &last_error);
    orr_rules_free(rules);
    return status;
}

TEST(any_allocation_may_fail) {
    JsonWriter wide = wide_meta(1500);
    const orr_overlay overlays[] = {
        {.text = wide.text}, {.kind = ORR_OVERLAY_SETTING, .text = "factions.guild.label=Guild"}};
    for (uint64_t doomed = 1;; doomed++) {
        Counter counter;
        counter_start(&counter);
        counter.fail_at = doomed;
        const orr_status status =
            create_and_dump(DESC(.overlay_count = 2, .overlay_stride = sizeof *overlays,
                                 .overlays = overlays, .allocator = &counter.allocator));
        assert_int_equal(counter.blocks, 0);
        if (counter.calls < doomed) {
            assert_ok(status);
            assert_true(doomed > 20);
            break;
        }
        assert_refused(status, ORR_OUT_OF_MEMORY, "out of memory");
    }
    json_writer_release(&wide);
}

static const char clean_file[] =
    "{\"clock\": {\"day\": 121.5, \"catch_up_seconds\": 0.12345678901234568}}";

TEST(a_bom_and_crlf_change_nothing) {
    const char *windows = "\xef\xbb\xbf{\r\n\t\"clock\": {\r\n\"catch_up_seconds\": "
                          "0.12345678901234568,\r\n\"day\": 121.50}}\r\n";
    assert_true(hash_of(DESC(ONE_OVERLAY(.text = windows))) ==
                hash_of(DESC(ONE_OVERLAY(.text = clean_file))));
    orr_rules *rules = NULL;
    assert_ok(orr_rules_create(DESC(.preset = "trader", ONE_OVERLAY(.text = windows)), &rules,
                               &last_error));
    orr_world *world = world_with(.seed = "a", .rules = rules);
    orr_world *plain = make_world("trader", "a", clean_file);
    assert_true(same_saves(world, plain));
    orr_world_free(world);
    orr_world_free(plain);
    orr_rules_free(rules);
}

TEST(a_decimal_comma_changes_nothing) {
    orr_rules *plain = make_rules("frontier", clean_file);
    char *plain_dump = dump(plain, NULL);
    const bool german = setlocale(LC_ALL, "de_DE.UTF-8") != NULL;
    if (german) {
        assert_string_equal(localeconv()->decimal_point, ",");
        orr_rules *rules = make_rules("frontier", clean_file, "clock.day=121.5");
        char *text = dump(rules, NULL);
        assert_string_equal(text, plain_dump);
        assert_true(rules->hash == plain->hash);
        assert_refused(attempt(DESC(ONE_OVERLAY(.text = "{\"clock\": {\"day\": 1.5e-20}}")), NULL),
                       ORR_BAD_RULES, "not 1.5e-20");
        assert_non_null(setlocale(LC_ALL, "C"));
        free(text);
        orr_rules_free(rules);
    }
    free(plain_dump);
    orr_rules_free(plain);
    if (!german) skip();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(presets_are_named_and_differ),
        cmocka_unit_test(each_presets_dump_reads_back_over_every_other),
        cmocka_unit_test(saved_rules_are_restored_without_the_data),
        cmocka_unit_test(a_base_stands_in_for_its_preset_and_overlays),
        cmocka_unit_test(a_path_gives_one_value),
        cmocka_unit_test(messages_name_the_overlay),
        cmocka_unit_test(bad_arguments_are_refused),
        cmocka_unit_test(a_later_release_may_have_longer_overlays),
        cmocka_unit_test(input_past_a_limit_is_refused_unread),
        cmocka_unit_test(a_wide_object_is_merged_whole),
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(a_bom_and_crlf_change_nothing),
        cmocka_unit_test(a_decimal_comma_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
