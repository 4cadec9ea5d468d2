// What the merchant expects an old price to be by now, and what the naive merchant does.
#include "pilots/forecast.h"
#include "support/pilots.h"
#include "support/trade.h"

#include <math.h>

static void start_as(uint32_t kind, Forecast *forecast, orr_world *world, uint32_t good) {
    orr_pilot pilot = A_PILOT(kind, .player = 1);
    Cockpit cockpit = {.world = world, .pilot = &pilot};
    cockpit_enter(&cockpit);
    forecast_start(forecast, &cockpit, good);
    assert_int_equal(cockpit.status, ORR_OK);
}

TEST(impact_is_what_a_sale_does_to_the_price) {
    orr_world *world = trade_world("impact", "traders.count=0");
    const orr_id port = home_port(world);
    dock_at(world, port);
    must(world, ORR_SET_STOCK, .target = port, .item = 1, .amount = 100);
    give(world, ORR_GIVE_CARGO, 1, 60);
    const orr_known_price before = known_price(world, port, 1);
    sell(world, 1, 60);
    assert_true(before.impact > 0);
    assert_near(known_price(world, port, 1).price / before.price, exp(-60 * before.impact), 1e-4);
    orr_world_free(world);
}

TEST(half_of_a_prices_lead_is_gone_in_eight_days) {
    orr_world *world = trade_world("age");
    Forecast forecast;
    start_as(ORR_PILOT_MERCHANT, &forecast, world, 1);
    assert_near(forecast_price(&forecast, &(orr_known_price){.price = 180}, 100), 180, 1e-9);
    const orr_known_price dear = {.price = 180, .age = 8ULL * DAY};
    const orr_known_price cheap = {.price = 20, .age = 24ULL * DAY};
    assert_near(forecast_price(&forecast, &dear, 100), 140, 1e-9);
    assert_near(forecast_price(&forecast, &cheap, 100), 80, 1e-9);
    start_as(ORR_PILOT_NAIVE_MERCHANT, &forecast, world, 1);
    assert_near(forecast_price(&forecast, &dear, 100), 180, 0);
    orr_world_free(world);
}

TEST(cargo_counts_only_if_the_price_does_not_allow_for_it) {
    const Forecast forecast = {
        .trusted_ticks = DAY,
        .pending_count = 3,
        .pending = {{.port = 7, .filed = 499, .amount = 50, .probability = 1},
                    {.port = 7, .filed = 500, .amount = 50, .probability = 0.5},
                    {.port = 8, .filed = 600, .amount = 90, .probability = 1}}};
    orr_known_price known = {.port = 7, .tick = 500, .price = 350, .impact = 0.01};
    known.source = ORR_PRICE_HEARD;
    assert_near(forecast_price(&forecast, &known, 100), 350 / 1.25, 1e-9);
    known.source = ORR_PRICE_SEEN;
    assert_near(forecast_price(&forecast, &known, 100), 350 / 1.75, 1e-9);
}

TEST(a_forecast_holds_every_known_delivery_of_its_good) {
    orr_world *world = trade_world("pending");
    step_days(world, 3);
    size_t count;
    orr_pending *all = read_rows(orr_pending, &count, world, ORR_VIEW_PENDING);
    assert_true(count > GOODS);
    for (uint32_t good = 1; good <= GOODS; good++) {
        Forecast forecast;
        start_as(ORR_PILOT_MERCHANT, &forecast, world, good);
        size_t held = 0;
        for (size_t i = 0; i < count; i++)
            if (all[i].good == good)
                assert_memory_equal(&all[i], &forecast.pending[held++], sizeof *all);
        assert_int_equal(forecast.pending_count, held);
    }
    free(all);
    orr_world_free(world);
}

// The sum of the squared errors in the logarithms of one good's prices.
static double miss_of(uint32_t kind, orr_world *world, uint32_t good) {
    Forecast forecast;
    start_as(kind, &forecast, world, good);
    size_t count;
    orr_known_price *prices =
        read_rows(orr_known_price, &count, world, ORR_VIEW_PRICES, .item = good);
    double usual = 0, miss = 0;
    for (size_t i = 0; i < count; i++) usual += prices[i].price / (double)count;
    for (size_t i = 0; i < count; i++) {
        const double truth = stock_at(world, prices[i].port, good).price;
        miss += pow(log(forecast_price(&forecast, &prices[i], usual) / truth), 2);
    }
    free(prices);
    return miss;
}

TEST(stale_news_is_nearer_the_truth_as_forecast_than_as_heard) {
    double forecast = 0, naive = 0;
    for (uint32_t seed = 1; seed <= 6; seed++) {
        orr_world *world = trade_world(nth_seed(seed), "news.delay=120");
        step_days(world, 20);
        for (uint32_t good = 1; good <= GOODS; good++) {
            forecast += miss_of(ORR_PILOT_MERCHANT, world, good);
            naive += miss_of(ORR_PILOT_NAIVE_MERCHANT, world, good);
        }
        orr_world_free(world);
    }
    assert_true(forecast < naive);
}

TEST(both_merchants_win_but_by_different_trades) {
    orr_world *world = trade_world("twins", "ship.stats.cargo_hold=50");
    orr_world *twin = clone_world(world);
    assert_true(play_out(world, ORR_PILOT_MERCHANT).won);
    assert_true(play_out(twin, ORR_PILOT_NAIVE_MERCHANT).won);
    assert_int_not_equal(orr_world_history_hash(world), orr_world_history_hash(twin));
    orr_world_free(world);
    orr_world_free(twin);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(impact_is_what_a_sale_does_to_the_price),
        cmocka_unit_test(half_of_a_prices_lead_is_gone_in_eight_days),
        cmocka_unit_test(cargo_counts_only_if_the_price_does_not_allow_for_it),
        cmocka_unit_test(a_forecast_holds_every_known_delivery_of_its_good),
        cmocka_unit_test(stale_news_is_nearer_the_truth_as_forecast_than_as_heard),
        cmocka_unit_test(both_merchants_win_but_by_different_trades),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
