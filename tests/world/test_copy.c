// Clones, copies and resets.
#include "support/saves.h"

// Runs both on, and frees both.
static void assert_same_future(orr_world *a, orr_world *b) {
    assert_true(same_saves(a, b));
    step(a, 3000);
    step(b, 3000);
    assert_true(same_saves(a, b));
    orr_world_free(a);
    orr_world_free(b);
}

TEST(a_clone_has_the_same_future_and_its_own_state) {
    orr_world *world = eventful_world(NULL), *clone = clone_world(world);
    step(world, 5000);
    assert_ok(order(world, A_COMMAND(ORR_SET_NAME, .text = "other"), NULL));
    orr_world_free(world);
    assert_same_future(clone, eventful_world(NULL));
}

TEST(a_rollback_allocates_nothing) {
    Counter counter;
    counter_start(&counter);
    orr_world *world = eventful_world(&counter.allocator), *checkpoint = clone_world(world);
    assert_ok(order(world, A_COMMAND(ORR_ADD_PLAYER), NULL));
    const uint64_t calls = counter.calls;
    for (int round = 0; round < 3; round++) {
        assert_ok(orr_world_reset(world, "elsewhere", &last_error));
        step(world, 7000);
        assert_ok(orr_world_copy(world, checkpoint, &last_error));
        step(world, 500);
        assert_ok(orr_world_copy(checkpoint, world, &last_error));
        assert_ok(orr_world_copy(world, world, &last_error));
    }
    assert_int_equal(counter.calls, calls);
    orr_world *unbroken = eventful_world(NULL);
    step(unbroken, 1500);
    orr_world_free(checkpoint);
    assert_same_future(world, unbroken);
}

static orr_world *assorted_world(int which) {
    if (which == 0) return eventful_world(NULL);
    orr_world *world = which == 1 ? make_world("maze", "b") : make_world("trader", "c");
    step_days(world, 9);
    return world;
}

TEST(any_world_can_be_copied_into_any_other) {
    for (int pair = 0; pair < 9; pair++) {
        orr_world *target = assorted_world(pair / 3), *source = assorted_world(pair % 3);
        assert_ok(orr_world_copy(target, source, &last_error));
        orr_world_free(source);
        assert_same_future(target, assorted_world(pair % 3));
    }
}

TEST(a_reset_world_is_a_new_one) {
    const char *const seeds[] = {NULL, " fresh "};
    for (size_t i = 0; i < 2; i++) {
        orr_world *world = reload_world(eventful_world(NULL));
        orr_rules *rules = orr_world_rules(world);
        orr_world *fresh = world_with(.seed = "eventful", .history_seed = i ? "fresh" : "luck",
                                      .rules = rules, .players = 2);
        assert_ok(orr_world_set_host_data(fresh, "a\0b", 3, &last_error));
        assert_ok(orr_world_reset(world, seeds[i], &last_error));
        orr_rules_free(rules);
        assert_same_future(world, fresh);
    }
}

TEST(a_refused_reset_changes_nothing) {
    orr_world *world = eventful_world(NULL);
    assert_refused(orr_world_reset(world, " ", &last_error), ORR_INVALID_ARGUMENT, "history seed");
    assert_same_future(world, eventful_world(NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clone_has_the_same_future_and_its_own_state),
        cmocka_unit_test(a_rollback_allocates_nothing),
        cmocka_unit_test(any_world_can_be_copied_into_any_other),
        cmocka_unit_test(a_reset_world_is_a_new_one),
        cmocka_unit_test(a_refused_reset_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
