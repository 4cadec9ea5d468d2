// An environment plays the same game whatever the threads, and whatever runs beside it.
#include "support/gym.h"

enum { COUNT = 7, STEPS = 60 };

TEST(threads_change_nothing) {
    for (uint32_t mode = ORR_AUTORESET_NEXT_STEP; mode <= ORR_AUTORESET_SAME_STEP; mode++) {
        Arcade one = arcade_with(.count = COUNT, .days = 3, .autoreset = mode);
        Arcade many =
            arcade_with(.count = COUNT, .days = 3, .autoreset = mode, .threads = 3 + mode * 9);
        for (int i = 0; i < STEPS; i++) {
            arcade_draw(&one);
            arcade_draw(&many);
            arcade_step(&one);
            arcade_step(&many);
            for (uint32_t row = 0; row < COUNT; row++) {
                assert_true(same_state(&one.now, row, &many.now, row));
                assert_true(same_outcome(&one.now, row, &many.now, row));
                assert_true(same_state(&one.endings, row, &many.endings, row));
            }
        }
        for (uint32_t row = 0; row < COUNT; row++)
            assert_int_equal(arcade_hash(&one, row), arcade_hash(&many, row));
        arcade_close(&one);
        arcade_close(&many);
    }
}

TEST(neighbours_change_nothing) {
    const uint64_t seed = 5;
    Arcade many = arcade_with(.count = COUNT, .days = 3, .threads = 2);
    Arcade alone = arcade_with(.days = 3);
    assert_ok(orr_gym_reset(alone.gym, &seed, NULL, &alone.now, &last_error));
    for (int i = 0; i < STEPS; i++) {
        arcade_draw(&many);
        arcade_step(&many);
        arcade_take(&alone, many.actions[seed]);
        assert_true(same_state(&many.now, seed, &alone.now, 0));
        assert_true(same_outcome(&many.now, seed, &alone.now, 0));
    }
    arcade_close(&many);
    arcade_close(&alone);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_change_nothing),
        cmocka_unit_test(neighbours_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
