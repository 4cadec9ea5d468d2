// Input past each stated limit is refused before it has cost anything to speak of.
#include "support/bustle.h"
#include "world/dispatch/registry.h"

#include <math.h>
#include <orrery/gym.h>
#include <orrery/study.h>
#include <stdio.h>

enum { MIB = 1 << 20, MOST_JSON = 16 * MIB };

static Counter counter;

// The call must be refused for its limit, and not for this cap on what more it may take.
#define assert_refused_within(bytes_, call, status, words)                                         \
    (counter.refused = 0, counter.cap = counter.bytes + (bytes_) + 1,                              \
     assert_refused(call, status, words), assert_int_equal(counter.refused, 0), counter.cap = 0)

static orr_world *world;

static int make_the_world(void **state) {
    (void)state;
    counter_start(&counter);
    world = bustling(0, &counter.allocator);
    return 0;
}

static int free_the_world(void **state) {
    (void)state;
    orr_world_free(world);
    return counter.blocks != 0;
}

// `start`, then `piece` so many times, then `end`. The next call overwrites it.
static const char *repeated(const char *start, const char *piece, size_t times, const char *end) {
    static char text[MOST_JSON + 256];
    const size_t length = strlen(piece);
    char *at = text + sprintf(text, "%s", start);
    for (size_t i = 0; i < times; i++, at += length) memcpy(at, piece, length);
    (void)sprintf(at, "%s", end);
    return text;
}

// ---- Worlds

static orr_status create(orr_world_desc desc) {
    orr_world *made = NULL;
    desc.size = sizeof desc;
    desc.rules = desc.rules ? desc.rules : world->rules;
    desc.allocator = &counter.allocator;
    const orr_status status = orr_world_create(&desc, &made, &last_error);
    orr_world_free(made);
    return status;
}

#define refuses_world(words, ...)                                                                  \
    assert_refused_within(0, create((orr_world_desc){__VA_ARGS__}), ORR_LIMIT_EXCEEDED, words)

TEST(a_world_past_a_limit_allocates_nothing) {
    orr_rules *rings = make_rules("frontier", "clock.event_ring=1000000");
    refuses_world("256 players", .seed = "a", .players = 257);
    refuses_world("256 players", .seed = "a", .players = UINT32_MAX);
    refuses_world("threads", .seed = "a", .threads = 257);
    refuses_world("1024 bytes", .seed = repeated("", "a", 1025, ""));
    refuses_world("1024 bytes", .seed = "a", .history_seed = repeated("", "a", MIB, ""));
    refuses_world("1048576 events", .seed = "a", .rules = rings, .players = 2);
    orr_rules_free(rings);
}

TEST(a_call_past_a_limit_allocates_nothing) {
    orr_error *error = &last_error;
    assert_refused_within(0, orr_world_set_host_data(world, "", 1 << 30, error), ORR_LIMIT_EXCEEDED,
                          "1 GiB");
    assert_refused_within(0, orr_world_step(world, UINT64_MAX, NULL, error), ORR_LIMIT_EXCEEDED,
                          "clock ends");
    assert_refused_within(0, orr_world_advance(world, 1, 1025, NULL, error), ORR_INVALID_ARGUMENT,
                          "1024");
    assert_refused_within(0, order(world, A_COMMAND(ORR_ADD_TRADERS, .amount = 9999999), NULL),
                          ORR_LIMIT_EXCEEDED, "10000000 traders");
    assert_refused_within(
        0, order(world, A_COMMAND(ORR_SET_NAME, .text = repeated("", "a", 64, "")), NULL),
        ORR_INVALID_ARGUMENT, "63 bytes");
    static const orr_disc discs[1025];
    assert_refused_within(
        0, orr_union_create(discs, COUNT_OF(discs), &counter.allocator, &(orr_union *){0}, error),
        ORR_LIMIT_EXCEEDED, "1024 discs");
}

TEST(a_gym_or_a_run_past_a_limit_allocates_nothing) {
    const orr_gym_desc gyms[] = {{.count = 65537}, {.destinations = 257}};
    for (size_t i = 0; i < COUNT_OF(gyms); i++) {
        orr_gym_desc desc = gyms[i];
        desc.size = sizeof desc;
        desc.allocator = &counter.allocator;
        assert_refused_within(0, orr_gym_create(&desc, &(orr_gym *){0}, &last_error),
                              ORR_LIMIT_EXCEEDED, "at most");
    }
    const orr_runner_desc run = {sizeof run, .days = 1e9 + 1, .allocator = &counter.allocator};
    assert_refused_within(0, orr_runner_create(&run, &(orr_runner *){0}, &last_error),
                          ORR_INVALID_ARGUMENT, "days");
}

static void set_number(const Field *field, void *record, double number) {
    if (field->type == FIELD_REAL)
        memcpy((char *)record + field->offset, &number, sizeof number);
    else
        field_set_whole(field, record, (uint64_t)number);
}

static bool has_a_most(const Field *field) {
    return field_has_range(field) && field->type != FIELD_TEXT && field->max < 1e15;
}

// Ranges are checked before ids are looked up, so any id will do.
static void put_past_range(const Method *method, const Field *excess, void *record) {
    EACH_FIELD (field, method->parameters)
        if (field->required && field->type != FIELD_TEXT)
            set_number(field, record, fmax(field->min, 1));
    set_number(excess, record, floor(excess->max) + 1);
}

TEST(a_parameter_past_its_range_allocates_nothing) {
    int tried = 0;
    EACH_VIEW (spec)
        EACH_FIELD (field, spec->method.parameters) {
            if (!has_a_most(field)) continue;
            orr_query query = *A_QUERY(spec->method.kind);
            put_past_range(&spec->method, field, &query);
            assert_refused_within(0, ask(world, &query, &(orr_rows){0}), ORR_INVALID_ARGUMENT,
                                  field->name);
            tried++;
        }
    EACH_COMMAND (spec)
        EACH_FIELD (field, spec->method.parameters) {
            if (!has_a_most(field)) continue;
            orr_command command = *A_COMMAND(spec->method.kind);
            put_past_range(&spec->method, field, &command);
            assert_refused_within(0, order(world, &command, NULL), ORR_INVALID_ARGUMENT,
                                  field->name);
            tried++;
        }
    assert_true(tried >= 20);
}

// ---- JSON

TEST(a_message_past_a_limit_is_answered_in_a_few_bytes) {
    const struct {
        const char *start, *piece;
        size_t times;
        const char *end, *words;
    } cases[] = {{"[", " ", MOST_JSON, "]", "16 MiB"},
                 {"", "[", MIB, "", "64 levels"},
                 {"[", "1,", 10000, "1]", "10000 requests"},
                 {"", "1", 64, "", "number"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *text = repeated(cases[i].start, cases[i].piece, cases[i].times, cases[i].end);
        char answer[512];
        assert_refused_within(
            16384,
            orr_world_rpc(world, ORR_HOST, text, 0, answer, sizeof answer, NULL, &last_error),
            ORR_OK, "");
        assert_non_null(strstr(answer, cases[i].words));
    }
}

static orr_status overlay(uint32_t kind, const char *text) {
    const orr_rules_desc desc = {sizeof desc, .overlays = &(orr_overlay){kind, .text = text},
                                 .overlay_count = 1, .overlay_stride = sizeof(orr_overlay),
                                 .allocator = &counter.allocator};
    orr_rules *rules = NULL;
    const orr_status status = orr_rules_create(&desc, &rules, &last_error);
    orr_rules_free(rules);
    return status;
}

// So many more entries of a catalog, all alike.
static const char *with_entries(const char *start, const char *entry, int count, const char *end) {
    static char text[MIB / 8];
    char *at = text + sprintf(text, "%s", start);
    for (int i = 0; i < count; i++) at += sprintf(at, "%s\"k%d\":%s", i ? "," : "", i, entry);
    (void)sprintf(at, "%s", end);
    return text;
}

// The preset itself takes some of this.
#define refuses_rules(kind, text, status, words)                                                   \
    assert_refused_within(2 * MIB, overlay(ORR_OVERLAY_##kind, text), status, words)

TEST(rules_past_a_limit_take_no_more_than_a_preset) {
    refuses_rules(JSON, repeated("{", " ", MOST_JSON, "}"), ORR_LIMIT_EXCEEDED, "16 MiB");
    refuses_rules(JSON, repeated("", "{\"a\":", MIB, ""), ORR_LIMIT_EXCEEDED, "64 levels");
    refuses_rules(SETTING, repeated("", "a.", 10000, "a=1"), ORR_LIMIT_EXCEEDED, "64");
    refuses_rules(SETTING, "galaxy.systems=10000001", ORR_BAD_RULES, "10000000");
    refuses_rules(SETTING, "traders.count=10000001", ORR_BAD_RULES, "10000000");
    refuses_rules(SETTING, "fleets.max_ships=256", ORR_BAD_RULES, "255");
}

TEST(a_catalog_past_its_limit_is_refused_before_its_entries_are_read) {
    const struct {
        const char *path;
        int most;
    } catalogs[] = {{"goods", 64},          {"factions", 64},
                    {"tags", 64},           {"capabilities", 64},
                    {"objectives", 64},     {"builds.recipes", 64},
                    {"raids.upgrades", 64}, {"combat.doctrines", 64},
                    {"raids.enemies", 32},  {"traders.groups", 32},
                    {"modules", 255},       {"ship_templates", 255},
                    {"archetypes", 255},    {"research.nodes", 256},
                    {"schedule", 1024},     {"scenario.systems", 1024}};
    for (size_t i = 0; i < COUNT_OF(catalogs); i++) {
        char start[64], most[16];
        (void)snprintf(start, sizeof start, "%s={", catalogs[i].path);
        (void)snprintf(most, sizeof most, " %d", catalogs[i].most);
        refuses_rules(SETTING, with_entries(start, "{}", catalogs[i].most + 1, "}"), ORR_BAD_RULES,
                      most);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_past_a_limit_allocates_nothing),
        cmocka_unit_test(a_call_past_a_limit_allocates_nothing),
        cmocka_unit_test(a_gym_or_a_run_past_a_limit_allocates_nothing),
        cmocka_unit_test(a_parameter_past_its_range_allocates_nothing),
        cmocka_unit_test(a_message_past_a_limit_is_answered_in_a_few_bytes),
        cmocka_unit_test(rules_past_a_limit_take_no_more_than_a_preset),
        cmocka_unit_test(a_catalog_past_its_limit_is_refused_before_its_entries_are_read),
    };
    return cmocka_run_group_tests(tests, make_the_world, free_the_world);
}
