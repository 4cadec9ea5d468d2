// The portable functions against libm.
#include "base/maths.h"
#include "base/random.h"
#include "support/check.h"

#include <math.h>

enum { SAMPLES = 100000 };

TEST(exp_and_log_agree_with_libm) {
    Random random = {1};
    for (int i = 0; i < SAMPLES; i++) {
        const double small = random_between(&random, -1, 1);
        const double large = random_between(&random, -600, 600);
        assert_near(maths_exp_unit(small) / exp(small), 1, 2e-12);
        assert_near(maths_exp(large) / exp(large), 1, 1e-14);
        assert_near(maths_log(exp(large)), large, 1e-12);
    }
    assert_near(maths_exp(0), 1, 0);
    assert_near(maths_exp(-1e9), 0, 0);
    assert_near(maths_log(1), 0, 0);
}

TEST(angles_agree_with_libm) {
    Random random = {2};
    for (int i = 0; i < SAMPLES; i++) {
        const double angle = random_between(&random, -1000, 1000);
        const Vec2 direction = maths_direction(angle);
        assert_near(direction.x, cos(angle), 1e-15);
        assert_near(direction.y, sin(angle), 1e-15);
        assert_near(maths_atan2(3 * direction.y, 3 * direction.x), atan2(sin(angle), cos(angle)),
                    2e-15);
    }
    assert_near(maths_atan2(0, 0), 0, 0);
    assert_near(maths_atan2(0, -1), PI, 0);
}

TEST(weighted_draws_follow_their_weights) {
    const double weights[] = {0, 1, 0, 3, 0};
    double picked[5] = {0};
    Random random = random_stream(3, PURPOSE('t', 'e', 's', 't'), 0);
    for (int i = 0; i < SAMPLES; i++) picked[random_weighted(&random, weights, 5)]++;
    for (int i = 0; i < 5; i++)
        assert_near(picked[i] / SAMPLES, weights[i] / 4, weights[i] > 0 ? 0.005 : 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exp_and_log_agree_with_libm),
        cmocka_unit_test(angles_agree_with_libm),
        cmocka_unit_test(weighted_draws_follow_their_weights),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
