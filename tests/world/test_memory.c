// Each allocation fails in turn, in worlds that are in the thick of play. The call says so, leaks
// nothing and changes nothing, and once it is tried again the world goes on as if all had been
// well.
#include "support/bustle.h"
#include "support/journal.h"
#include "support/saves.h"
#include "world/dispatch/registry.h"

#include <stdio.h>

static Counter counter;
static uint64_t failures;
static const orr_world_desc counted = {.size = sizeof counted, .allocator = &counter.allocator};

typedef struct Attempt {
    orr_status (*run)(orr_world *world, const void *what);
    const void *what;
    bool recorded;   // the world keeps a journal
    bool piecemeal;  // the work that it did before it failed stands
    bool unrepeated; // and trying again would do some of that twice
} Attempt;

#define fail_each_allocation(start, ...) fail_each(start, &(Attempt){.run = __VA_ARGS__})

static orr_world *prepared(const orr_world *start, const Attempt *attempt) {
    orr_world *world = clone_world(start);
    if (attempt->recorded) start_journal(world, .hash_every = 7);
    return world;
}

static uint64_t hash_in_a_while(orr_world *world) {
    step(world, 3);
    const uint64_t hash = orr_world_state_hash(world);
    orr_world_free(world);
    return hash;
}

static void recover(orr_world *world, const orr_world *start, const Attempt *attempt) {
    assert_true(attempt->piecemeal || same_saves(world, start));
    assert_sound(world, ORR_VERIFY_QUICK);
    if (!attempt->unrepeated) assert_ok(attempt->run(world, attempt->what));
}

static void fail_each(const orr_world *start, const Attempt *attempt) {
    const uint64_t blocks = counter.blocks;
    orr_world *untroubled = prepared(start, attempt);
    const uint64_t before = counter.calls;
    assert_ok(attempt->run(untroubled, attempt->what));
    const uint64_t allocations = counter.calls - before, expected = hash_in_a_while(untroubled);
    const uint64_t stride = FULL_OR_LIGHT(1, 1 + allocations / 20);
    for (uint64_t nth = 1; nth <= allocations; nth += stride, failures++) {
        orr_world *world = prepared(start, attempt);
        counter.fail_at = counter.calls + nth;
        const orr_status status = attempt->run(world, attempt->what);
        assert_true(counter.calls >= counter.fail_at);
        counter.fail_at = 0;
        if (status != ORR_OK) { // some work can be put off, or done without
            assert_refused(status, ORR_OUT_OF_MEMORY, "out of memory");
            recover(world, start, attempt);
        }
        const uint64_t hash = hash_in_a_while(world);
        if (!attempt->unrepeated) assert_int_equal(hash, expected);
        assert_int_equal(counter.blocks, blocks);
    }
}

// Runs `body` on the bustling world of each of the first so many presets.
static void in_presets(uint32_t count, void (*body)(const orr_world *world)) {
    for (uint32_t preset = 0; preset < count; preset++) {
        counter_start(&counter);
        orr_world *world = bustling(preset, &counter.allocator);
        failures = 0;
        body(world);
        assert_true(failures > 0);
        orr_world_free(world);
        assert_int_equal(counter.blocks, 0);
    }
}

// ---- Making worlds and rules

static orr_status discard(orr_status status, orr_world **made) {
    assert_true((status == ORR_OK) == (*made != NULL));
    orr_world_free(*made);
    return status;
}

static orr_status create(orr_world *world, const void *rules) {
    orr_world_desc desc = counted;
    desc.seed = "a";
    desc.players = 2;
    desc.rules = rules;
    return discard(orr_world_create(&desc, &world, &last_error), &world);
}

static orr_status clone(orr_world *world, const void *nothing) {
    (void)nothing;
    return discard(orr_world_clone(world, &world, &last_error), &world);
}

static orr_status load(orr_world *world, const void *save) {
    const Blob *blob = save;
    return discard(orr_world_load(blob->bytes, blob->length, &counted, &world, &last_error),
                   &world);
}

static void make_worlds(const orr_world *world) {
    const Blob save = save_world(world);
    fail_each_allocation(world, create, world->rules);
    fail_each_allocation(world, clone);
    fail_each_allocation(world, load, &save);
    free(save.bytes);
}

TEST(making_worlds) {
    in_presets(FULL_OR_LIGHT(preset_count(), 1), make_worlds);
}

static orr_status create_rules(orr_world *world, const void *nothing) {
    (void)world, (void)nothing;
    const orr_overlay overlays[] = {{.kind = ORR_OVERLAY_SETTING, .text = "galaxy.systems=9"},
                                    {.text = "{\"goods\": {\"ore\": {\"meta\": {}}}}"}};
    const orr_rules_desc desc = {sizeof desc, .overlays = overlays, .overlay_count = 2,
                                 .overlay_stride = sizeof *overlays,
                                 .allocator = &counter.allocator};
    orr_rules *rules = NULL;
    orr_status status = orr_rules_create(&desc, &rules, &last_error);
    assert_true((status == ORR_OK) == (rules != NULL));
    if (rules) status = orr_rules_dump(rules, "goods", NULL, 0, NULL, &last_error);
    orr_rules_free(rules);
    return status;
}

static void make_rules_too(const orr_world *world) {
    fail_each_allocation(world, create, NULL);
    fail_each_allocation(world, create_rules);
}

TEST(making_rules) {
    in_presets(1, make_rules_too);
}

// ---- Changing worlds

static orr_status copy(orr_world *world, const void *source) {
    return orr_world_copy(world, source, &last_error);
}

static orr_status reset(orr_world *world, const void *seed) {
    return orr_world_reset(world, seed, &last_error);
}

static orr_status keep_host_data(orr_world *world, const void *text) {
    return orr_world_set_host_data(world, text, strlen(text), &last_error);
}

static void change_worlds(const orr_world *world) {
    orr_world *small =
        world_with(.seed = "small", .rules = world->rules, .allocator = counted.allocator);
    fail_each_allocation(small, copy, world);
    fail_each_allocation(small, copy, world, .recorded = true);
    fail_each_allocation(world, copy, small);
    fail_each_allocation(world, reset, "again", .recorded = true);
    fail_each_allocation(world, keep_host_data, "more than before");
    orr_world_free(small);
}

TEST(copying_and_resetting) {
    in_presets(FULL_OR_LIGHT(preset_count(), 1), change_worlds);
}

static orr_status give(orr_world *world, const void *move) {
    return give_move(world, move, NULL);
}

static orr_status step_to(orr_world *world, const void *tick) {
    return orr_world_step(world, *(const uint64_t *)tick - orr_world_tick(world), NULL,
                          &last_error);
}

// A clone has little spare room, so the move allocates nearly all that it ever could.
static void make_starved_move(orr_world *world, const Move *move) {
    fail_each_allocation(world, give, move);
    assert_ok(give_move(world, move, NULL));
    const uint64_t end = orr_world_tick(world) + move->ticks;
    fail_each_allocation(world, step_to, &end, .piecemeal = true);
    step(world, move->ticks);
}

static void play(const orr_world *model) {
    orr_world *world = bustle_world(model->rules, &counter.allocator);
    stir(world, make_starved_move);
    make_starved_move(world, &(Move){ORR_HOST, *A_COMMAND(ORR_ADD_PLAYER), 900});
    Random random = {1};
    for (int i = 0; i < FULL_OR_LIGHT(100, 20); i++) {
        const Move move = pick_move(world, &random);
        make_starved_move(world, &move);
    }
    orr_world_free(world);
}

TEST(commands_and_steps) {
    in_presets(FULL_OR_LIGHT(preset_count(), 1), play);
}

static orr_status fly(orr_world *world, const void *kind) {
    orr_pilot pilots[BUSTLE_PLAYERS];
    for (uint32_t i = 0; i < BUSTLE_PLAYERS; i++)
        pilots[i] = (orr_pilot){sizeof *pilots, .kind = *(const uint32_t *)kind, .player = i + 1};
    return orr_pilots_step(world, pilots, BUSTLE_PLAYERS, 100, NULL, &last_error);
}

static void fly_each_pilot(const orr_world *model) {
    orr_world *fresh = bustle_world(model->rules, &counter.allocator);
    for (uint32_t kind = 1; orr_pilot_name(kind); kind++) {
        fail_each_allocation(model, fly, &kind, .piecemeal = true, .unrepeated = true);
        fail_each_allocation(fresh, fly, &kind, .piecemeal = true, .unrepeated = true);
    }
    orr_world_free(fresh);
}

TEST(pilots) {
    in_presets(1, fly_each_pilot);
}

// ---- Journals

static orr_status record(orr_world *world, const void *nothing) {
    (void)nothing;
    return orr_journal_start(world, NULL, &last_error);
}

static orr_status replay(orr_world *world, const void *text) {
    return discard(orr_journal_replay(text, strlen(text), &counted, &world, NULL, &last_error),
                   &world);
}

static void keep_journals(const orr_world *model) {
    orr_world *world = bustle_world(model->rules, &counter.allocator);
    fail_each_allocation(world, record);
    fail_each_allocation(model, record);
    const uint64_t end = orr_world_tick(model) + 200;
    fail_each_allocation(model, step_to, &end, .recorded = true, .piecemeal = true);
    char *text = NULL;
    start_journal(world, .flags = 0);
    stir(world, NULL);
    drain_journal(world, &text);
    fail_each_allocation(world, replay, text);
    free(text);
    orr_world_free(world);
}

TEST(journals) {
    in_presets(1, keep_journals);
}

// ---- Reading, and JSON-RPC

// Memory can run out for the call, or for the request within it.
static orr_status request(orr_world *world, const void *text) {
    static char answer[1 << 18];
    const orr_status status =
        orr_world_rpc(world, ORR_HOST, text, 0, answer, sizeof answer, NULL, &last_error);
    if (status != ORR_OK || !strstr(answer, "\"status\":\"out_of_memory\"")) return status;
    assert_null(strstr(answer, "\"result\""));
    last_error = (orr_error){.message = "out of memory"};
    return ORR_OUT_OF_MEMORY;
}

static void fail_request(const orr_world *world, const char *method, const char *params) {
    char text[256];
    (void)snprintf(text, sizeof text,
                   "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"%s\",\"params\":%s}", method,
                   params);
    fail_each_allocation(world, request, text);
}

static void answer_requests(const orr_world *world) {
    static const char *const methods[] = {"describe", "rules",          "save",           "legal",
                                          "events",   "update_profile", "inspect.summary"};
    for (size_t i = 0; i < COUNT_OF(methods); i++) fail_request(world, methods[i], "{}");
    EACH_VIEW (spec) fail_request(world, spec->method.name, "{}");
    fail_request(world, "step", "{\"ticks\":1}");
    fail_request(world, "inspect.add_player", "{}");
    fail_request(world, "inspect.set_meters", "{\"meters\":[\"flows\",\"trades\"]}");
    fail_request(world, "inspect.run", "{\"seed\":\"a\",\"days\":1,\"vary\":[\"news.delay=15\"]}");
}

TEST(answering_requests) {
    in_presets(1, answer_requests);
}

TEST(hashing_saving_and_quiet_steps_allocate_nothing) {
    counter_start(&counter);
    orr_world *world = eventful_world(&counter.allocator);
    const uint64_t calls = counter.calls;
    step_days(world, 100);
    assert_int_not_equal(orr_world_state_hash(world), orr_world_history_hash(world));
    free(save_world(world).bytes);
    assert_int_equal(counter.calls, calls);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(making_worlds),
        cmocka_unit_test(making_rules),
        cmocka_unit_test(copying_and_resetting),
        cmocka_unit_test(commands_and_steps),
        cmocka_unit_test(pilots),
        cmocka_unit_test(journals),
        cmocka_unit_test(answering_requests),
        cmocka_unit_test(hashing_saving_and_quiet_steps_allocate_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
