// Whether the economy stays alive for 10,000 days.
#include "support/economy.h"

#include <math.h>

static int days_to_run(void) {
    return tests_are_light() ? 1000 : 10000;
}

static double dispersion_without_traders(const char *preset) {
    orr_world *world = make_world(preset, "long run", "traders.count=0");
    step_days(world, 100);
    const double dispersion = economy_of(world).price_dispersion;
    orr_world_free(world);
    return dispersion;
}

// A count of independent rare events lies within four deviations of its mean.
static void assert_count(uint64_t count, double expected) {
    assert_true(expected > 50);
    assert_near((double)count, expected, 4 * sqrt(expected));
}

static void check_traders(const orr_world *world) {
    const orr_group_stats totals = totals_of(world);
    assert_count(totals.destroyed, 0.01 * totals.exposure);
    assert_count(totals.cargo_lost, 0.05 * totals.exposure);
    assert_count(totals.delayed, 0.3 * totals.exposure);
    assert_true(totals.profit > 0);
    assert_true(totals.credits / totals.traders > 5000);
    assert_true(totals.bankrupt < totals.trips / 1000);
}

static void run_long(const char *preset) {
    Counter counter;
    counter_start(&counter);
    orr_rules *rules = make_rules(preset);
    orr_world *world =
        world_with(.seed = "long run", .rules = rules, .allocator = &counter.allocator);
    const double idle_dispersion = dispersion_without_traders(preset);
    step_days(world, 30);
    const uint64_t allocations = counter.calls;
    for (int day = 30; day < days_to_run(); day++) {
        step(world, DAY);
        const orr_economy_stats stats = economy_of(world);
        assert_true(stats.price_dispersion < idle_dispersion / 2);
        assert_true(stats.producer_price < stats.consumer_price);
        assert_true(stats.pinned_share < 0.02);
        // Looking once a day can miss up to a day of a gap.
        assert_in_range(stats.longest_unvisited, 0, 29 * DAY);
    }
    assert_int_equal(counter.calls, allocations);
    check_traders(world);
    orr_world_free(world);
    orr_rules_free(rules);
}

TEST(trader_stays_alive) {
    run_long("trader");
}

TEST(frontier_stays_alive) {
    run_long("frontier");
}

static double mean_dispersion(orr_world *world) {
    enum { DAYS = 200 };
    step_days(world, 50);
    double sum = 0;
    for (int day = 0; day < DAYS; day++) {
        step(world, DAY);
        sum += economy_of(world).price_dispersion;
    }
    orr_world_free(world);
    return sum / DAYS;
}

TEST(slow_news_widens_dispersion) {
    for (char seed[] = "a"; seed[0] <= 'e'; seed[0]++) {
        const double usual = mean_dispersion(make_world("trader", seed));
        const double slow = mean_dispersion(make_world("trader", seed, "news.delay=120"));
        assert_true(slow >= 1.25 * usual);
    }
}

TEST(without_the_board_traders_herd) {
    const double usual = mean_dispersion(make_world("trader", "herd"));
    const double herded =
        mean_dispersion(make_world("trader", "herd", "traders.groups.haulers.reads_board=false",
                                   "traders.groups.runners.reads_board=false"));
    assert_true(herded > 1.05 * usual);
}

TEST(one_good_and_sixty_four_both_trade) {
    for (int goods = 1; goods <= 64; goods += 63) {
        const double idle =
            mean_dispersion(make_world("trader", "goods", goods_patch(goods), "traders.count=0"));
        assert_true(mean_dispersion(make_world("trader", "goods", goods_patch(goods))) <
                    0.9 * idle);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trader_stays_alive),
        cmocka_unit_test(frontier_stays_alive),
        cmocka_unit_test(slow_news_widens_dispersion),
        cmocka_unit_test(without_the_board_traders_herd),
        cmocka_unit_test(one_good_and_sixty_four_both_trade),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
