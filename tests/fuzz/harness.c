#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier): for setenv and SIGXCPU

#include "fuzz/harness.h"

#include "world/dispatch/registry.h"

#include <signal.h>
#include <stdio.h>

enum { MEMORY_CAP = 6 << 20, MOST_SCENES = 16, MOST_ROWS = 64, WIDEST_ROW = 512 };

// ---- The host

static Counter counter;
static uint32_t progress_left;

static int32_t hear_progress(void *context, uint64_t done, uint64_t total) {
    (void)context, (void)done, (void)total;
    if (!progress_left) return 1;
    progress_left--;
    return 0;
}

void allow_progress(uint32_t calls) {
    progress_left = calls;
}

orr_world_desc fuzz_desc = {
    .size = sizeof fuzz_desc, .allocator = &counter.allocator, .progress = hear_progress};

uint64_t allocations_refused(void) {
    return counter.refused;
}

// ---- Scenes

static orr_world *scenes[MOST_SCENES];

static orr_world *set_scene(uint32_t preset) {
    orr_rules *rules = bustle_rules(preset);
    orr_world *world = world_with(.seed = "bustle", .rules = rules, .players = BUSTLE_PLAYERS,
                                  .allocator = fuzz_desc.allocator, .progress = fuzz_desc.progress);
    orr_rules_free(rules);
    stir(world, NULL);
    return world;
}

const orr_world *scene(uint32_t number) {
    return scenes[number % preset_count()];
}

// libFuzzer's own limit is on wall time. This lets `ulimit -t` end a run as gently.
static void stop_gently(int number) {
    (void)number;
    (void)raise(SIGUSR1);
}

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer fixes the signature
int LLVMFuzzerInitialize(int *count, char ***arguments) {
    (void)count, (void)arguments;
    setenv("CMOCKA_TEST_ABORT", "1", 1);
    sigaction(SIGXCPU, &(struct sigaction){.sa_handler = stop_gently}, NULL);
    counter_start(&counter);
    for (uint32_t preset = 0; preset < preset_count(); preset++) scenes[preset] = set_scene(preset);
    counter.cap = counter.bytes + MEMORY_CAP;
    return 0;
}

static bool is_same(const char *bytes, size_t length, const char *other, size_t other_length) {
    return length == other_length && memcmp(bytes, other, length) == 0;
}

static bool means_scene(const char *packed, size_t length, uint32_t number) {
    char shorthand[32];
    (void)snprintf(shorthand, sizeof shorthand, SCENE_RULES, (unsigned)number);
    const Rules *known = scenes[number]->rules;
    return is_same(packed, length, shorthand, strlen(shorthand) + 1) ||
           is_same(packed, length, known->packed, known->packed_length);
}

// The linker's --wrap sends the library's calls here.
// NOLINTBEGIN(bugprone-reserved-identifier)
__typeof__(rules_restore) __real_rules_restore, __wrap_rules_restore;

orr_status __wrap_rules_restore(const char *packed, size_t length, const Allocator *allocator,
                                const Rules **rules, orr_error *error) {
    for (uint32_t number = 0; number < preset_count(); number++) {
        if (!means_scene(packed, length, number)) continue;
        *rules = rules_share(scenes[number]->rules);
        return ORR_OK;
    }
    return __real_rules_restore(packed, length, allocator, rules, error);
}
// NOLINTEND(bugprone-reserved-identifier)

// ---- Play

static void expect_ok_or_capped(orr_status status) {
    if (status != ORR_OUT_OF_MEMORY && status != ORR_CANCELLED && status != ORR_LIMIT_EXCEEDED)
        assert_ok(status);
}

void run_for(orr_world *world, uint64_t ticks) {
    expect_ok_or_capped(orr_world_step(world, ticks, NULL, &last_error));
}

void fly_for(orr_world *world, uint32_t pilot, uint32_t player, uint64_t ticks) {
    uint32_t kinds = 1;
    while (orr_pilot_name(kinds)) kinds++;
    orr_pilot flier = {
        .size = sizeof flier, .kind = pilot % kinds, .player = 1 + player % world->players.count};
    expect_ok_or_capped(orr_pilots_step(world, &flier, 1, ticks, NULL, &last_error));
}

void read_every_view(const orr_world *world, uint32_t player) {
    static uint64_t data[MOST_ROWS * WIDEST_ROW / sizeof(uint64_t)];
    player = 1 + player % world->players.count;
    EACH_VIEW (spec) {
        orr_rows rows = {.stride = WIDEST_ROW, .capacity = MOST_ROWS, .data = data};
        orr_query query = {.size = sizeof query, .kind = spec->method.kind};
        const Field *target = field_at(spec->method.parameters, offsetof(orr_query, target));
        if (target && target->required) query.target = world->galaxy->home + 1;
        if (is_for_host(&spec->method))
            orr_world_inspect(world, &query, &rows, NULL);
        else
            orr_world_view(world, player, &query, &rows, NULL);
    }
}

void expect_sound(const orr_world *world, uint32_t flags) {
    orr_verdict verdict = {.size = sizeof verdict};
    const orr_status status = orr_world_verify(world, flags, &verdict, &last_error);
    expect_ok_or_capped(status);
    if (status == ORR_OK && !verdict.ok)
        fail_msg("%s is broken: %s", verdict.invariant, verdict.message);
}
