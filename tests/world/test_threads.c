// Batches of worlds, and worlds that share rules and a galaxy across threads.
#include "base/thread.h"
#include "support/bustle.h"

#include <pthread.h>

enum { WORLDS = 5 };

TEST(a_batch_equals_its_worlds_stepped_alone) {
    const char *const histories[WORLDS] = {"0", "1", "2", "3", "4"};
    orr_world *origin = make_world("trader", "batch");
    for (uint32_t threads = 0; threads <= 8; threads += 2) {
        orr_world *worlds[WORLDS];
        for (int i = 0; i < WORLDS; i++) {
            worlds[i] = clone_world(origin);
            assert_ok(orr_world_reset(worlds[i], histories[i], &last_error));
        }
        assert_ok(orr_worlds_step(worlds, WORLDS, 2500, threads, &last_error));
        assert_int_not_equal(orr_world_history_hash(worlds[0]), orr_world_history_hash(worlds[1]));
        for (int i = 0; i < WORLDS; i++) {
            assert_ok(orr_world_reset(origin, histories[i], &last_error));
            step(origin, 2500);
            assert_true(same_saves(worlds[i], origin));
            orr_world_free(worlds[i]);
        }
    }
    orr_world_free(origin);
}

TEST(a_bad_batch_steps_no_world) {
    orr_world *a = make_world("maze", "a"), *b = make_world("trader", "b");
    orr_world *const repeated[] = {a, b, a}, *const holed[] = {a, NULL};
    assert_refused(orr_worlds_step(repeated, 3, 1, 2, &last_error), ORR_INVALID_ARGUMENT,
                   "worlds[2] is in the batch twice");
    assert_refused(orr_worlds_step(holed, 2, 1, 2, &last_error), ORR_INVALID_ARGUMENT, "NULL");
    assert_refused(orr_worlds_step(repeated, 2, UINT64_C(1) << 52, 2, &last_error),
                   ORR_LIMIT_EXCEEDED, "clock ends");
    assert_ok(orr_worlds_step(NULL, 0, 1, 2, &last_error));
    assert_ok(orr_worlds_step(repeated, 2, 1, 2, &last_error));
    assert_true(orr_world_tick(a) == 1 && orr_world_tick(b) == 1);
    orr_world_free(a);
    orr_world_free(b);
}

typedef struct Workshop {
    const orr_world *origin;
    Blob save;
    uint64_t hashes[WORLDS];
} Workshop;

// It asserts nothing, as cmocka can't fail on another thread. A failure leaves a hash of 0.
static void clone_or_load_and_run(void *context, uint32_t part) {
    Workshop *workshop = context;
    orr_world *world = NULL;
    if (part % 2)
        orr_world_clone(workshop->origin, &world, NULL);
    else
        orr_world_load(workshop->save.bytes, workshop->save.length, NULL, &world, NULL);
    const char *request = "{\"jsonrpc\":\"2.0\",\"method\":\"step\",\"params\":{\"ticks\":2500}}";
    orr_world_rpc(world, ORR_HOST, request, 0, NULL, 0, NULL, NULL);
    workshop->hashes[part] = orr_world_state_hash(world);
    orr_world_free(world);
}

TEST(threads_clone_load_and_answer_side_by_side) {
    orr_world *origin = make_world("trader", "shared");
    Workshop workshop = {.origin = origin, .save = save_world(origin)};
    threads_run(clone_or_load_and_run, &workshop, WORLDS);
    step(origin, 2500);
    for (int i = 0; i < WORLDS; i++)
        assert_int_equal(workshop.hashes[i], orr_world_state_hash(origin));
    free(workshop.save.bytes);
    orr_world_free(origin);
}

typedef struct Owner {
    pthread_t thread;
    atomic_uint calls, strays;
} Owner;

static void *allocate_for_owner(void *context, uint64_t bytes) {
    Owner *owner = context;
    owner->calls++;
    owner->strays += !pthread_equal(owner->thread, pthread_self());
    return malloc(bytes);
}

static void release_for_owner(void *context, void *block) {
    (void)context;
    free(block);
}

TEST(a_batch_calls_the_hosts_allocator_on_the_calling_thread_only) {
    Owner owner = {.thread = pthread_self()};
    const orr_allocator allocator = {sizeof allocator, 0, allocate_for_owner, release_for_owner,
                                     &owner};
    orr_world *origin = bustling(0, &allocator), *worlds[WORLDS];
    for (int i = 0; i < WORLDS; i++) worlds[i] = clone_world(origin);
    owner.calls = 0;
    assert_ok(orr_worlds_step(worlds, WORLDS, 600, WORLDS, &last_error));
    assert_true(owner.calls >= WORLDS);
    assert_int_equal(owner.strays, 0);
    for (int i = 0; i < WORLDS; i++) orr_world_free(worlds[i]);
    orr_world_free(origin);
}

enum { LIVES = 8, HELD = 3, ROUNDS = 24 };

// Each life owns one reference to the rules and one clone, so whichever ends last frees what they
// share.
typedef struct Lives {
    orr_rules *rules[LIVES];
    orr_world *worlds[LIVES][HELD];
    uint64_t hashes[LIVES]; // of all that each saw
    uint32_t failures[LIVES];
} Lives;

static orr_status reload_into(const orr_world *world, orr_world **loaded) {
    uint64_t length = 0;
    TRY(orr_world_save(world, NULL, 0, &length, NULL));
    void *blob = malloc(length);
    orr_world_save(world, blob, length, NULL, NULL);
    const orr_status status = orr_world_load(blob, length, NULL, loaded, NULL);
    free(blob);
    return status;
}

// Does something with `world`, and may leave another in `*made`.
static orr_status do_something(orr_world *world, const orr_rules *rules, uint32_t what,
                               orr_world **made) {
    const orr_world_desc desc = {.size = sizeof desc, .seed = "life", .rules = rules};
    orr_pilot pilot = {.size = sizeof pilot, .kind = ORR_PILOT_AUTO};
    switch (what) {
    case 0: return orr_world_create(&desc, made, NULL);
    case 1: return orr_world_clone(world, made, NULL);
    case 2: return reload_into(world, made);
    case 3: return orr_pilots_step(world, &pilot, 1, 100, NULL, NULL);
    case 4: return orr_rules_dump(rules, "clock", NULL, 0, NULL, NULL);
    default: return orr_world_step(world, 100, NULL, NULL);
    }
}

static void live(void *context, uint32_t life) {
    Lives *lives = context;
    orr_world **held = lives->worlds[life];
    Random random = {life};
    for (int round = 0; round < ROUNDS; round++) {
        orr_world *world = held[random_below(&random, HELD)], *made = NULL;
        orr_world **replaced = &held[random_below(&random, HELD)];
        const uint32_t what = random_below(&random, 7);
        lives->failures[life] += do_something(world, lives->rules[life], what, &made) != ORR_OK;
        lives->hashes[life] += orr_world_state_hash(made ? made : world);
        if (!made) continue;
        orr_world_free(*replaced);
        *replaced = made;
    }
    for (uint32_t i = 0; i < HELD; i++) {
        if (i == life % HELD) orr_rules_free(lives->rules[life]);
        orr_world_free(held[i]);
    }
}

static Lives lives_from_one_world(void) {
    Lives lives = {0};
    orr_world *origin = bustling(0, NULL);
    for (int life = 0; life < LIVES; life++) {
        lives.rules[life] = orr_world_rules(origin);
        for (int i = 0; i < HELD; i++) lives.worlds[life][i] = clone_world(origin);
    }
    orr_world_free(origin);
    return lives;
}

TEST(worlds_that_share_rules_come_and_go_in_any_order) {
    Lives alone = lives_from_one_world(), together = lives_from_one_world();
    for (uint32_t life = 0; life < LIVES; life++) live(&alone, life);
    threads_run(live, &together, LIVES);
    assert_memory_equal(together.hashes, alone.hashes, sizeof alone.hashes);
    assert_memory_equal(together.failures, (uint32_t[LIVES]){0}, sizeof together.failures);
    assert_int_not_equal(alone.hashes[0], alone.hashes[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_batch_equals_its_worlds_stepped_alone),
        cmocka_unit_test(a_bad_batch_steps_no_world),
        cmocka_unit_test(threads_clone_load_and_answer_side_by_side),
        cmocka_unit_test(a_batch_calls_the_hosts_allocator_on_the_calling_thread_only),
        cmocka_unit_test(worlds_that_share_rules_come_and_go_in_any_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
