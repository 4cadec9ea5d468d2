// Worlds large enough to be stepped on threads, against the plain stepper.
#include "support/economy.h"

static void race_threads(orr_rules *rules) {
    const uint64_t ticks = FULL_OR_LIGHT(DAY, DAY / 2) + 77;
    orr_world *plain = world_with(.seed = "threads", .rules = rules);
    const orr_id lane = first_row(orr_lane, plain, ORR_INSPECT_LANES, .target = 1).id;
    const orr_command *blockade =
        A_COMMAND(ORR_SET_LANE_CLOSURES, .target = lane, .option = ORR_CLOSED_TO_SHIPS);
    assert_ok(order(plain, blockade, NULL));
    step_plainly(plain, ticks);
    for (uint32_t threads = 1; threads <= 5; threads += threads < 2 ? 1 : 3) {
        orr_world *world = world_with(.seed = "threads", .rules = rules, .threads = threads);
        assert_ok(order(world, blockade, NULL));
        step(world, ticks);
        assert_int_equal(orr_world_state_hash(world), orr_world_state_hash(plain));
        orr_world_free(world);
    }
    orr_world_free(plain);
    orr_rules_free(rules);
}

TEST(many_systems) {
    race_threads(make_rules("frontier", "galaxy.systems=3000", "traders.count=40000"));
}

TEST(more_threads_than_systems) {
    race_threads(make_rules("trader", "galaxy.systems=3", "traders.count=30000"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(many_systems),
        cmocka_unit_test(more_threads_than_systems),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
