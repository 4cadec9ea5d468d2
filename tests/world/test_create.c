// Making worlds: seeds, descriptions of other sizes, and the order in which handles are freed.
#include "support/world.h"

#include <string.h>

static orr_status try_desc(const void *desc) {
    orr_world *world = NULL;
    const orr_status status = orr_world_create(desc, &world, &last_error);
    assert_true((status == ORR_OK) == (world != NULL));
    orr_world_free(world);
    return status;
}

#define try_world(...) try_desc(&(orr_world_desc){.size = sizeof(orr_world_desc), __VA_ARGS__})

static uint64_t final_hash(orr_world *world) {
    const uint64_t hash = orr_world_state_hash(world);
    orr_world_free(world);
    return hash;
}

static void assert_seed(const orr_world *world, uint32_t kind, const char *expected) {
    char text[64];
    uint64_t needed = 0;
    assert_ok(orr_world_data(world, kind, text, sizeof text, &needed, &last_error));
    assert_string_equal(text, expected);
    assert_int_equal(needed, strlen(expected) + 1);
}

TEST(a_seed_alone_gives_the_default_world) {
    orr_world *world = world_with(.seed = "a");
    const orr_world_info info = read_row(orr_world_info, world, ORR_INSPECT_WORLD);
    assert_int_equal(info.players, 1);
    assert_int_equal(info.generator, orr_version(ORR_VERSION_GENERATOR));
    assert_int_equal(info.simulation, orr_version(ORR_VERSION_SIMULATION));
    assert_int_equal(orr_world_tick(world), 0);
    assert_seed(world, ORR_DATA_HISTORY_SEED, "a");
    assert_int_equal(final_hash(world), final_hash(make_world("frontier", "a")));
}

TEST(seeds_are_trimmed_and_case_sensitive) {
    orr_world *world = world_with(.seed = " \tdeux été\r\n", .history_seed = " 星 ");
    assert_seed(world, ORR_DATA_SEED, "deux été");
    assert_seed(world, ORR_DATA_HISTORY_SEED, "星");
    const uint64_t hash = final_hash(world);
    assert_int_equal(hash, final_hash(world_with(.seed = "deux été", .history_seed = "星")));
    assert_int_not_equal(hash, final_hash(world_with(.seed = "Deux été", .history_seed = "星")));
    assert_int_not_equal(hash, final_hash(world_with(.seed = "deux été")));
}

TEST(bad_seeds_are_refused) {
    assert_refused(try_world(.seed = NULL), ORR_INVALID_ARGUMENT, "seed is missing");
    assert_refused(try_world(.seed = " \n"), ORR_INVALID_ARGUMENT, "seed is empty");
    assert_refused(try_world(.seed = "caf\xe9"), ORR_INVALID_ARGUMENT, "not UTF-8, from byte 4");
    assert_refused(try_world(.seed = "a", .history_seed = ""), ORR_INVALID_ARGUMENT,
                   "history seed");
    char seed[1026] = {0};
    memset(seed, 'x', 1025);
    assert_refused(try_world(.seed = seed), ORR_LIMIT_EXCEEDED, "1024 bytes");
    seed[0] = ' ';
    orr_world_free(reload_world(world_with(.seed = seed)));
}

TEST(bad_choices_are_refused) {
    assert_refused(try_world(.seed = "a", .flags = 6), ORR_INVALID_ARGUMENT, "0x6");
    assert_refused(try_world(.seed = "a", .reserved = 1), ORR_INVALID_ARGUMENT, "reserved");
    assert_refused(try_world(.seed = "a", .players = 257), ORR_LIMIT_EXCEEDED, "256 players");
    assert_refused(try_world(.seed = "a", .threads = 257), ORR_LIMIT_EXCEEDED, "threads");
    assert_refused(try_world(.seed = "a", .generator = 999), ORR_UNSUPPORTED, "generator 999");
    const orr_allocator hollow = {.size = sizeof hollow};
    assert_refused(try_world(.seed = "a", .allocator = &hollow), ORR_INVALID_ARGUMENT, "allocat");
    orr_rules *rules = make_rules("maze", "clock.event_ring=1000000");
    assert_refused(try_world(.seed = "a", .rules = rules, .players = 2), ORR_LIMIT_EXCEEDED,
                   "clock.event_ring");
    orr_rules_free(rules);
}

TEST(a_shorter_description_reads_as_zeros) {
    const orr_world_desc whole = {.size = offsetof(orr_world_desc, history_seed), .seed = "a"};
    void *shorter = memcpy(malloc(whole.size), &whole, whole.size);
    assert_int_equal(final_hash(world_from_desc(shorter)), final_hash(world_with(.seed = "a")));
    free(shorter);
    assert_refused(try_desc(&(orr_world_desc){.seed = "a"}), ORR_INVALID_ARGUMENT,
                   "sizeof(orr_world_desc)");
}

TEST(a_longer_description_must_end_in_zeros) {
    struct {
        orr_world_desc desc;
        uint64_t later;
    } longer = {.desc = {.size = sizeof longer, .seed = "a"}};
    assert_ok(try_desc(&longer));
    longer.later = 1;
    assert_refused(try_desc(&longer), ORR_UNSUPPORTED, "this release");
}

TEST(null_handles_are_refused) {
    orr_world *world = NULL;
    orr_rows rows = {0};
    const orr_status statuses[] = {
        orr_world_create(NULL, &world, NULL),
        orr_world_create(&(orr_world_desc){.size = sizeof(orr_world_desc), .seed = "a"}, NULL,
                         NULL),
        orr_world_step(NULL, 1, NULL, NULL),
        orr_world_advance(NULL, 1, 1, NULL, NULL),
        orr_worlds_step(NULL, 1, 1, 1, NULL),
        orr_world_clone(NULL, &world, NULL),
        orr_world_copy(NULL, NULL, NULL),
        orr_world_reset(NULL, NULL, NULL),
        orr_world_save(NULL, NULL, 0, NULL, NULL),
        orr_world_load(NULL, 100, NULL, &world, NULL),
        orr_world_data(NULL, ORR_DATA_SEED, NULL, 0, NULL, NULL),
        orr_world_set_host_data(NULL, NULL, 0, NULL),
        orr_world_view(NULL, 1, A_QUERY(ORR_VIEW_CLOCK), &rows, NULL),
        orr_world_inspect(NULL, A_QUERY(ORR_INSPECT_WORLD), &rows, NULL),
        orr_world_events(NULL, 1, 0, &rows, NULL),
        orr_world_command(NULL, 1, A_COMMAND(ORR_SET_NAME), NULL, NULL),
        orr_world_check(NULL, 1, A_COMMAND(ORR_SET_NAME), NULL, NULL),
        orr_world_intervene(NULL, A_COMMAND(ORR_ADD_PLAYER), NULL, NULL),
        orr_world_rpc(NULL, ORR_HOST, "{}", 0, NULL, 0, NULL, NULL),
    };
    for (size_t i = 0; i < sizeof statuses / sizeof *statuses; i++)
        assert_int_equal(statuses[i], ORR_INVALID_ARGUMENT);
    assert_null(orr_world_rules(NULL));
    assert_int_equal(
        orr_world_tick(NULL) | orr_world_state_hash(NULL) | orr_world_history_hash(NULL), 0);
}

// Frees the rules, a world, its clone and the rules as the world gave them, using what is left.
static void free_in_order(const char *sequence) {
    Counter counter;
    counter_start(&counter);
    const orr_allocator *allocator = &counter.allocator;
    const orr_rules_desc desc = {.size = sizeof desc, .preset = "trader", .allocator = allocator};
    orr_rules *rules[2];
    assert_ok(orr_rules_create(&desc, rules, &last_error));
    orr_world *worlds[2] = {world_with(.seed = "a", .rules = rules[0], .allocator = allocator)};
    worlds[1] = clone_world(worlds[0]);
    rules[1] = orr_world_rules(worlds[0]);
    for (; *sequence; sequence++) {
        const int handle = *sequence - '0';
        assert_true(counter.blocks > 0);
        if (handle < 2) {
            assert_int_not_equal(orr_rules_hash(rules[handle]), 0);
            orr_rules_free(rules[handle]);
        } else {
            step(worlds[handle - 2], 300);
            orr_world_free(worlds[handle - 2]);
        }
    }
    assert_int_equal(counter.blocks, 0);
}

TEST(handles_are_freed_in_any_order) {
    for (int n = 0; n < 256; n++) {
        const char sequence[] = {(char)('0' + n % 4), (char)('0' + n / 4 % 4),
                                 (char)('0' + n / 16 % 4), (char)('0' + n / 64), '\0'};
        if (strspn("0123", sequence) == 4) free_in_order(sequence);
    }
}

TEST(host_data_is_kept_and_not_hashed) {
    orr_world *world = make_world("maze", "a");
    const uint64_t hash = orr_world_state_hash(world);
    char bytes[3];
    uint64_t needed = 1;
    assert_ok(orr_world_data(world, ORR_DATA_HOST, bytes, 3, &needed, &last_error));
    assert_int_equal(needed, 0);
    assert_ok(orr_world_set_host_data(world, "\0\xff\0", 3, &last_error));
    assert_refused(orr_world_set_host_data(world, "", 1 << 30, &last_error), ORR_LIMIT_EXCEEDED,
                   "GiB");
    world = reload_world(world);
    assert_refused(orr_world_data(world, ORR_DATA_HOST, bytes, 2, &needed, &last_error),
                   ORR_BUFFER_TOO_SMALL, "3 are needed");
    assert_ok(orr_world_data(world, ORR_DATA_HOST, bytes, needed, NULL, &last_error));
    assert_memory_equal(bytes, "\0\xff\0", 3);
    assert_refused(orr_world_data(world, 9, NULL, 0, NULL, &last_error), ORR_INVALID_ARGUMENT,
                   "kind 9");
    assert_int_equal(final_hash(world), hash);
}

TEST(versions_and_statuses_have_names) {
    for (uint32_t kind = ORR_VERSION_ABI; kind <= ORR_VERSION_SIMULATION; kind++)
        assert_true(orr_version(kind) >= 1);
    assert_int_equal(orr_version(0), 0);
    assert_int_equal(strspn(orr_release(), "0123456789."), strlen(orr_release()));
    assert_string_equal(orr_status_name(ORR_NOT_FOUND), "not_found");
    assert_string_equal(orr_status_name(-1), "unknown");
}

typedef struct Listener {
    uint32_t calls, cancel_at;
    uint64_t done;
} Listener;

static int32_t listen_and_cancel(void *context, uint64_t done, uint64_t total) {
    Listener *listener = context;
    assert_in_range(done, listener->done + 1, total - 1);
    listener->done = done;
    return ++listener->calls == listener->cancel_at;
}

TEST(making_and_loading_a_large_world_can_be_cancelled) {
    Counter counter;
    counter_start(&counter);
    Listener listener = {0};
    orr_rules *rules = make_rules("trader", "traders.count=100000");
    const orr_world_desc desc = {.size = sizeof desc,
                                 .seed = "a",
                                 .rules = rules,
                                 .allocator = &counter.allocator,
                                 .progress = listen_and_cancel,
                                 .progress_context = &listener};
    orr_world *world = world_from_desc(&desc);
    orr_verdict verdict = {.size = sizeof verdict};
    assert_ok(orr_world_verify(world, 0, &verdict, &last_error));
    assert_int_equal(listener.calls, 2);
    const Blob blob = save_world(world);
    orr_world_free(world);
    for (uint32_t call = 1; call <= 2; call++) {
        listener = (Listener){.cancel_at = call};
        assert_refused(try_desc(&desc), ORR_CANCELLED, "cancelled");
        listener = (Listener){.cancel_at = call};
        assert_refused(orr_world_load(blob.bytes, blob.length, &desc, &world, &last_error),
                       ORR_CANCELLED, "cancelled");
        assert_null(world);
        assert_int_equal(counter.blocks, 0);
    }
    free(blob.bytes);
    orr_rules_free(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_alone_gives_the_default_world),
        cmocka_unit_test(seeds_are_trimmed_and_case_sensitive),
        cmocka_unit_test(bad_seeds_are_refused),
        cmocka_unit_test(bad_choices_are_refused),
        cmocka_unit_test(a_shorter_description_reads_as_zeros),
        cmocka_unit_test(a_longer_description_must_end_in_zeros),
        cmocka_unit_test(null_handles_are_refused),
        cmocka_unit_test(handles_are_freed_in_any_order),
        cmocka_unit_test(host_data_is_kept_and_not_hashed),
        cmocka_unit_test(versions_and_statuses_have_names),
        cmocka_unit_test(making_and_loading_a_large_world_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
