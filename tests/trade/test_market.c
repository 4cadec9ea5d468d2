// Buying, selling and refining at the dock.
#include "base/maths.h"
#include "base/random.h"
#include "support/rpc.h"
#include "support/trade.h"

#include <math.h>
#include <string.h>

static const double base_prices[GOODS] = {30, 40, 50, 60, 80, 100};

// The area under the price curve, by Simpson's rule.
static double area(double base, double cap, double low, double high) {
    enum { PIECES = 200 };
    double sum = 0;
    for (int i = 0; i <= PIECES; i++) {
        const double weight = i == 0 || i == PIECES ? 1 : 2 + 2 * (i % 2);
        sum += weight * exp(1 - 2 * (low + (high - low) * i / PIECES) / cap);
    }
    return base * sum * (high - low) / PIECES / 3;
}

static orr_world *docked(orr_world *world, orr_id *port) {
    *port = owned_port(world, 0).id;
    dock_at(world, *port);
    return world;
}

static int64_t quote(const orr_world *world, uint32_t kind, uint32_t good, int64_t amount) {
    orr_result result = {.size = sizeof result};
    assert_ok(orr_world_check(world, 1, A_COMMAND(kind, .item = good, .amount = amount), &result,
                              &last_error));
    return result.total;
}

TEST(the_market_shows_the_truth_at_the_dock_alone) {
    orr_world *world = trade_world("market");
    assert_refused(ask(world, A_QUERY(ORR_VIEW_MARKET), &(orr_rows){.stride = sizeof(orr_offer)}),
                   ORR_NOT_DOCKED, "docked");
    orr_id port;
    step_days(docked(world, &port), 3);
    const double cap = (double)economy_of(world).stock_cap;
    for (uint32_t good = 1; good <= GOODS; good++) {
        const orr_stock truth = stock_at(world, port, good);
        const orr_offer offer = offer_of(world, good);
        const double price = base_prices[good - 1] * exp(1 - 2 * truth.stock / cap);
        assert_int_equal(offer.stock, (int64_t)truth.stock);
        assert_int_equal(offer.role, truth.role);
        assert_near(offer.buy_price, price * 1.02, 1e-7);
        assert_near(offer.sell_price, price * 0.98, 1e-7);
        assert_int_equal(offer.wanted, truth.role == ORR_ROLE_CONSUMER && truth.stock < cap / 2);
        assert_true(quote(world, ORR_BUY, good, offer.most) <= 5000);
        assert_int_not_equal(
            order(world, A_COMMAND(ORR_BUY, .item = good, .amount = offer.most + 1), NULL), ORR_OK);
    }
    orr_world_free(world);
}

TEST(a_trade_pays_the_area_under_the_curve_as_quoted) {
    orr_id port;
    orr_world *world = docked(trade_world("curve", "ship.credits=1000000"), &port);
    const double cap = (double)economy_of(world).stock_cap;
    for (uint32_t good = 1; good <= GOODS; good++) {
        step(world, 333);
        const double stock = stock_at(world, port, good).stock;
        const double worth = area(base_prices[good - 1], cap, stock - 17, stock);
        const int64_t before = credits_of(world), cost = quote(world, ORR_BUY, good, 17);
        assert_int_equal(cost, (int64_t)ceil(worth * 1.02));
        assert_int_equal(buy(world, good, 17), cost);
        assert_near(stock_at(world, port, good).stock, stock - 17, 0);
        assert_int_equal(offer_of(world, good).held, 17);
        const int64_t proceeds = quote(world, ORR_SELL, good, 17);
        assert_int_equal(proceeds, (int64_t)floor(worth * 0.98));
        assert_int_equal(sell(world, good, 17), proceeds);
        assert_int_equal(credits_of(world), before - cost + proceeds);
        assert_int_equal(offer_of(world, good).held, 0);
    }
    orr_world_free(world);
}

TEST(what_overflows_the_cap_fetches_the_floor_price) {
    orr_id port;
    orr_world *world = docked(trade_world("floor"), &port);
    const int64_t cap = economy_of(world).stock_cap;
    give(world, ORR_GIVE_CARGO, 6, 100);
    must(world, ORR_SET_STOCK, .target = port, .item = 6, .amount = cap - 10);
    const double worth = area(100, (double)cap, (double)cap - 10, (double)cap) + 90 * 100 / exp(1);
    assert_int_equal(sell(world, 6, 100), (int64_t)(worth * 0.98));
    assert_int_equal(offer_of(world, 6).stock, cap);
    orr_world_free(world);
}

TEST(each_refusal_says_what_is_missing) {
    orr_world *world = trade_world("refusals");
    assert_lacks(world, A_COMMAND(ORR_BUY, .item = 1, .amount = 1), ORR_NOT_DOCKED, 0);
    assert_lacks(world, A_COMMAND(ORR_REFINE), ORR_NOT_DOCKED, 0);
    orr_id port;
    docked(world, &port);
    must(world, ORR_SET_STOCK, .target = port, .item = 1, .amount = 7);
    must(world, ORR_SET_STOCK, .target = port, .item = 6, .amount = 200);
    assert_lacks(world, A_COMMAND(ORR_BUY, .item = 1, .amount = 10), ORR_OUT_OF_STOCK, 3);
    assert_non_null(strstr(last_error.message, "7 ore"));
    assert_lacks(world, A_COMMAND(ORR_BUY, .item = 6, .amount = 104), ORR_HOLD_FULL, 4);
    const double cost = 1.02 * area(100, (double)economy_of(world).stock_cap, 100, 200);
    assert_lacks(world, A_COMMAND(ORR_BUY, .item = 6, .amount = 100), ORR_NOT_ENOUGH_CREDITS,
                 (int64_t)ceil(cost) - 5000);
    buy(world, 1, 2);
    assert_lacks(world, A_COMMAND(ORR_SELL, .item = 1, .amount = 9), ORR_NOT_ENOUGH_CARGO, 7);
    const int64_t absurd[] = {0, -1, INT64_MIN, INT64_MAX, MOST_CREDITS};
    for (size_t i = 0; i < 5; i++)
        for (uint32_t kind = ORR_BUY; kind <= ORR_SELL; kind++)
            assert_lacks(world, A_COMMAND(kind, .item = 1, .amount = absurd[i]),
                         ORR_INVALID_ARGUMENT, 0);
    assert_lacks(world, A_COMMAND(ORR_BUY, .item = 7, .amount = 1), ORR_NOT_FOUND, 0);
    assert_lacks(world, A_COMMAND(ORR_BUY, .item = 1, .amount = 1, .ship = 12345), ORR_NOT_FOUND,
                 0);
    orr_world_free(world);

    world = make_world("maze", "refusals");
    assert_lacks(world, A_COMMAND(ORR_BUY, .item = 1, .amount = 1), ORR_MODULE_OFF, 0);
    orr_world_free(world);
}

TEST(not_every_dock_has_a_market) {
    orr_world *world = trade_world("wild");
    dock_at(world, site_without_market(world));
    assert_lacks(world, A_COMMAND(ORR_BUY, .item = 1, .amount = 1), ORR_NO_MARKET, 0);
    assert_lacks(world, A_COMMAND(ORR_REFINE), ORR_NO_MARKET, 0);
    orr_world_free(world);
}

TEST(ten_minerals_refine_into_one_ore) {
    orr_id port;
    orr_world *world = docked(trade_world("refine", "economy.ore=fuel", "ship.credits=0"), &port);
    const uint64_t history = orr_world_history_hash(world);
    assert_lacks(world, A_COMMAND(ORR_REFINE), ORR_NOT_ENOUGH_MINERALS, 10);
    give(world, ORR_GIVE_MINERALS, 0, 247);
    assert_lacks(world, A_COMMAND(ORR_REFINE, .amount = 25), ORR_NOT_ENOUGH_MINERALS, 3);
    assert_int_equal(must(world, ORR_REFINE, .amount = 4).amount, 4);
    give(world, ORR_GIVE_CARGO, 1, 90);
    assert_lacks(world, A_COMMAND(ORR_REFINE, .amount = 8), ORR_HOLD_FULL, 2);
    assert_int_equal(must(world, ORR_REFINE).amount, 6);
    assert_lacks(world, A_COMMAND(ORR_REFINE), ORR_HOLD_FULL, 1);
    give(world, ORR_GIVE_CARGO, 1, -90);
    assert_int_equal(must(world, ORR_REFINE).amount, 14);
    assert_int_equal(read_row(orr_ship, world, ORR_VIEW_SHIP).minerals, 7);
    assert_int_equal(offer_of(world, 4).held, 24);
    assert_int_equal(orr_world_history_hash(world), history);
    assert_true(sell(world, 4, 24) > 0);
    orr_world_free(world);
}

static double credits_in_json(orr_world *world) {
    cJSON *ship = rpc_result(world, "ship", "{}");
    const double credits = number_at(ship, "credits");
    cJSON_Delete(ship);
    return credits;
}

TEST(large_money_survives_saves_and_json) {
    orr_id port;
    orr_world *world = docked(trade_world("rich"), &port);
    give(world, ORR_GIVE_CARGO, 1, 2);
    const int64_t marks[] = {1LL << 31, MOST_CREDITS};
    for (size_t i = 0; i < 2; i++) {
        give(world, ORR_GIVE_CREDITS, 0,
             marks[i] - credits_of(world) - quote(world, ORR_SELL, 1, 1));
        sell(world, 1, 1);
        world = reload_world(world);
        assert_int_equal(credits_of(world), marks[i]);
        assert_near(credits_in_json(world), (double)marks[i], 0);
    }
    const int64_t cost = buy(world, 2, 1);
    give(world, ORR_GIVE_CREDITS, 0, cost - quote(world, ORR_SELL, 2, 1) + 1);
    assert_lacks(world, A_COMMAND(ORR_SELL, .item = 2, .amount = 1), ORR_CREDITS_FULL, 1);
    orr_world_free(world);
}

TEST(the_largest_lot_at_the_highest_price_does_not_overflow) {
    orr_id port;
    orr_world *world =
        docked(trade_world("huge", "goods.ore.price=1000000", "markets.min_cap=250000",
                           "ship.stats.cargo_hold=1000000000"),
               &port);
    give(world, ORR_GIVE_CARGO, 1, 1000000000);
    must(world, ORR_SET_STOCK, .target = port, .item = 1, .amount = 0);
    const double shelf = 1e6 * 125000 * (exp(1) - exp(-1));
    const double proceeds = 0.98 * (shelf + (1e9 - 250000) * 1e6 / exp(1));
    assert_near((double)sell(world, 1, 1000000000), proceeds, proceeds * 1e-10);
    assert_near((double)buy(world, 1, 250000), shelf * 1.02, shelf * 2e-4 + shelf * 0.001);
    orr_world_free(reload_world(world));
}

// Ends with the cargo that it began with, and returns the gain.
static int64_t churn(orr_world *world, Random *random) {
    const int64_t before = credits_of(world), began = offer_of(world, 1).held;
    for (int lot = 0; lot < 12; lot++) {
        const orr_offer offer = offer_of(world, 1);
        const bool buying = random_below(random, 2);
        const int64_t largest = random_below(random, 2) ? 2 : 99;
        const int64_t limit = MIN(buying ? offer.most : offer.held, largest);
        if (limit) (buying ? buy : sell)(world, 1, 1 + random_below(random, (uint32_t)limit));
    }
    const int64_t surplus = offer_of(world, 1).held - began;
    if (surplus) (surplus > 0 ? sell : buy)(world, 1, llabs(surplus));
    return credits_of(world) - before;
}

TEST(no_split_of_lots_profits_at_any_stock_or_standing) {
    const char *prices[] = {"goods.ore.price=0.01", "goods.ore.price=30",
                            "goods.ore.price=1000000"};
    Random random = random_stream(1, 2, 3);
    for (size_t i = 0; i < 3; i++) {
        orr_id port;
        orr_world *world =
            docked(trade_world("churn", prices[i], "traders.count=0", "markets.spread=0.0001",
                               "reputation.narrowing=0.99", "reputation.trade_limit=20",
                               "ship.credits=1000000000000"),
                   &port);
        must(world, ORR_SET_ROLE, .target = port, .item = 1, .option = ORR_ROLE_CONSUMER);
        give(world, ORR_GIVE_CARGO, 1, 50);
        for (int round = 0; round < 400; round++) {
            must(world, ORR_SET_STOCK, .target = port, .item = 1,
                 .amount = random_below(&random, 401));
            step(world, random_below(&random, DAY));
            must(world, ORR_SET_STANDING, .target = port,
                 .amount = (int64_t)random_below(&random, 41) - 20);
            assert_true(churn(world, &random) < 0);
        }
        orr_world_free(world);
    }
}

TEST(only_a_trade_touches_the_economy) {
    orr_world *world = trade_world("touch"), *idle = clone_world(world);
    for (size_t visit = 0; visit < 4; visit++) {
        dock_at(world, owned_port(world, visit).id);
        step(world, 77);
        quote(world, ORR_BUY, 1, 1);
    }
    step(idle, orr_world_tick(world));
    assert_int_equal(orr_world_history_hash(world), orr_world_history_hash(idle));
    buy(world, 1, 1);
    assert_int_not_equal(orr_world_history_hash(world), orr_world_history_hash(idle));
    orr_world_free(world);
    orr_world_free(idle);
}

TEST(json_rpc_trades_by_the_names_that_the_market_gives) {
    orr_id port;
    orr_world *world = docked(trade_world("json"), &port);
    cJSON *market = rpc_result(world, "market", "{}");
    assert_string_equal(text_at(market->child, "good"), "ore");
    assert_near(number_at(market->child, "stock"), (double)offer_of(world, 1).stock, 0);
    assert_true(number_at(market->child, "buy_price") > number_at(market->child, "sell_price"));
    cJSON *bought = rpc_result(world, "buy", "{'good':'ore','amount':3}");
    assert_near(number_at(bought, "total"), (double)(5000 - credits_of(world)), 0);
    assert_non_null(
        strstr(rpc_request(world, 1, "sell", "{'good':'ore','amount':5}"), "'missing':2"));
    assert_ok(rpc_status(world, 1, "sell", "{'good':'ore','amount':3}"));
    const char *events = rpc_request(world, 1, "events", "{}");
    assert_true(strstr(events, "'bought'") && strstr(events, "'sold'"));
    cJSON_Delete(market);
    cJSON_Delete(bought);
    orr_world_free(reload_world(world));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_market_shows_the_truth_at_the_dock_alone),
        cmocka_unit_test(a_trade_pays_the_area_under_the_curve_as_quoted),
        cmocka_unit_test(what_overflows_the_cap_fetches_the_floor_price),
        cmocka_unit_test(each_refusal_says_what_is_missing),
        cmocka_unit_test(not_every_dock_has_a_market),
        cmocka_unit_test(ten_minerals_refine_into_one_ore),
        cmocka_unit_test(large_money_survives_saves_and_json),
        cmocka_unit_test(the_largest_lot_at_the_highest_price_does_not_overflow),
        cmocka_unit_test(no_split_of_lots_profits_at_any_stock_or_standing),
        cmocka_unit_test(only_a_trade_touches_the_economy),
        cmocka_unit_test(json_rpc_trades_by_the_names_that_the_market_gives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
