// Batches of worlds, and worlds that share rules and a galaxy across threads.
#include "base/thread.h"
#include "support/world.h"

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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_batch_equals_its_worlds_stepped_alone),
        cmocka_unit_test(a_bad_batch_steps_no_world),
        cmocka_unit_test(threads_clone_load_and_answer_side_by_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
