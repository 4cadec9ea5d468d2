// Outcomes that every compiler and platform must give. Changing them is a new simulation version.
#include "support/economy.h"

// One wrong bit in a price soon changes a choice, and from there every total.
static const struct {
    const char *preset, *gates;
    uint64_t trips;
    int64_t profit;
} goldens[] = {
    {"trader", "gates.enabled=true", 34478, 10253738},
    {"frontier", "gates.enabled=false", 46964, 15040699},
    {"frontier", "gates.enabled=true", 47032, 14851253},
};

TEST(a_hundred_days_give_their_golden_totals) {
    for (size_t i = 0; i < sizeof goldens / sizeof *goldens; i++) {
        orr_world *world = make_world(goldens[i].preset, "andromeda", goldens[i].gates);
        step_days(world, 100);
        assert_int_equal(totals_of(world).trips, goldens[i].trips);
        assert_int_equal(totals_of(world).profit, goldens[i].profit);
        orr_world_free(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_hundred_days_give_their_golden_totals)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
