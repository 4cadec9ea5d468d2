// The log of trades and the flows, against what stepping slowly and looking at the world shows.
#include "support/rpc.h"
#include "support/trade.h"

#include <math.h>
#include <string.h>

enum { BOTH = ORR_METER_FLOWS | ORR_METER_TRADES, TRADERS = 60, MOST_LANES = 64, MOST_STEPS = 39 };

// Dangerous lanes, and markets so small that some trades lose money.
static orr_world *rough_world(uint32_t meters) {
    orr_world *world = make_world("trader", "rough", "galaxy.systems=14", "traders.count=60",
                                  "news.delay=35", "galaxy.danger.near_mean=0.8",
                                  "galaxy.danger.far_mean=0.9", "markets.cap_per_trader=100",
                                  "markets.min_cap=100", "traders.groups.runners.news_lag=20");
    assert_ok(orr_world_set_meters(world, meters, &last_error));
    return world;
}

static void assert_same_rows(const orr_world *a, const orr_world *b, uint32_t kind, size_t size) {
    size_t count, other_count;
    void *rows = rows_from(a, A_QUERY(kind), size, &count);
    void *others = rows_from(b, A_QUERY(kind), size, &other_count);
    assert_true(count > 0 && count == other_count);
    assert_memory_equal(rows, others, count * size);
    free(rows);
    free(others);
}

static uint64_t row_count(const orr_world *world, uint32_t kind) {
    orr_rows rows = {0};
    assert_ok(ask(world, A_QUERY(kind), &rows));
    return rows.total;
}

TEST(meters_change_nothing_and_no_split_changes_them) {
    orr_world *plain = rough_world(0), *whole = rough_world(BOTH), *split = rough_world(BOTH);
    orr_world *flows = rough_world(ORR_METER_FLOWS);
    step_days(plain, 14);
    step_days(whole, 14);
    step_days(flows, 14);
    for (int i = 0; i < 2 * DAY; i++) step(split, 7);
    assert_true(same_saves(plain, whole));
    assert_same_rows(whole, split, ORR_INSPECT_TRADES, sizeof(orr_trade_record));
    assert_same_rows(whole, flows, ORR_INSPECT_TRAFFIC, sizeof(orr_traffic));
    assert_same_rows(whole, flows, ORR_INSPECT_TURNOVER, sizeof(orr_turnover));
    assert_int_equal(row_count(flows, ORR_INSPECT_TRADES) + row_count(plain, ORR_INSPECT_TRAFFIC),
                     0);
    orr_world *all[] = {plain, whole, split, flows};
    for (int i = 0; i < 4; i++) orr_world_free(all[i]);
}

// What a watcher works out from the traders' plans and the log of purchases alone.
typedef struct Books {
    orr_trader traders[TRADERS];
    int64_t costs[TRADERS];
    orr_group_stats totals;
} Books;

static const orr_trade_record *deal_by(const orr_trade_record *deals, size_t count, orr_id ship,
                                       uint32_t side) {
    for (size_t i = 0; i < count; i++)
        if (deals[i].ship == ship && deals[i].side == side) return &deals[i];
    return NULL;
}

// Returns the number of deals that it accounts for.
static size_t check_arrival(Books *books, size_t slot, const orr_trade_record *sale) {
    const orr_trader *was = &books->traders[slot];
    const int64_t cost = books->costs[slot];
    if (was->outcome == ORR_OUTCOME_CARGO_LOST) books->totals.cargo_losses += cost;
    if (was->outcome == ORR_OUTCOME_DESTROYED) books->totals.wreck_losses += cost + was->credits;
    assert_int_equal(sale != NULL, was->amount && was->outcome == ORR_OUTCOME_SAFE);
    if (!sale) return 0;
    assert_true(sale->tick == was->ends && sale->port == was->destination &&
                sale->good == was->good && sale->amount == was->amount);
    if (sale->total < cost) books->totals.trading_losses += cost - sale->total;
    return 1;
}

static size_t check_departure(Books *books, const orr_world *world, const orr_trader *trader,
                              const orr_trade_record *purchase) {
    assert_int_equal(purchase != NULL, trader->amount != 0);
    if (!purchase) return 0;
    assert_true(purchase->tick == trader->filed && purchase->port == trader->origin &&
                purchase->destination == trader->destination && purchase->good == trader->good &&
                purchase->amount == trader->amount && purchase->group == trader->group);
    const int64_t lanes = lanes_between(world, system_of_port(world, trader->origin),
                                        system_of_port(world, trader->destination));
    const int64_t sent_by = (int64_t)trader->filed - lanes * 350 - (trader->group == 2 ? 200 : 0);
    const uint64_t published = sent_by > 0 ? (uint64_t)(sent_by / EPOCH * EPOCH) : 0;
    assert_int_equal(purchase->news_ticks, trader->filed - published);
    books->totals.purchases++;
    books->totals.news_ticks += trader->filed - published;
    return 1;
}

static void watch_one_step(Books *books, orr_world *world) {
    size_t count, traders, explained = 0;
    step(world, STEP);
    orr_trade_record *deals = read_rows(orr_trade_record, &count, world, ORR_INSPECT_TRADES);
    orr_trader *now = read_rows(orr_trader, &traders, world, ORR_INSPECT_TRADERS);
    for (size_t slot = 0; slot < TRADERS; slot++) {
        if (books->traders[slot].ends != orr_world_tick(world)) continue;
        const orr_trade_record *purchase = deal_by(deals, count, now[slot].id, ORR_SIDE_BUY);
        explained += check_arrival(books, slot,
                                   deal_by(deals, count, books->traders[slot].id, ORR_SIDE_SELL));
        explained += check_departure(books, world, &now[slot], purchase);
        books->costs[slot] = purchase ? purchase->total : 0;
    }
    assert_int_equal(explained, count);
    memcpy(books->traders, now, sizeof books->traders);
    orr_world_clear_trades(world);
    free(deals);
    free(now);
}

static void check_wealth(const Books *books, const orr_world *world, uint32_t group) {
    double amounts[TRADERS], total = 0, differences = 0;
    int count = 0, below = 0, above = 0;
    for (int slot = 0; slot < TRADERS; slot++)
        if (!group || books->traders[slot].group == group)
            amounts[count++] = (double)(books->traders[slot].credits + books->costs[slot]);
    const orr_wealth wealth = read_row(orr_wealth, world, ORR_INSPECT_WEALTH, .item = group);
    for (int i = 0; i < count; i++) {
        total += amounts[i];
        below += amounts[i] < wealth.median;
        above += amounts[i] > wealth.median;
        assert_in_range((uint64_t)amounts[i], wealth.least, wealth.most);
        for (int j = 0; j < count; j++) differences += fabs(amounts[i] - amounts[j]);
    }
    assert_near((double)wealth.total, total, 0);
    assert_near(wealth.gini, differences / (2 * count * total), 1e-12);
    assert_true(wealth.gini > 0 && below == count / 2 && above == count / 2);
}

TEST(the_log_the_losses_the_news_and_the_wealth_follow_from_the_plans) {
    orr_world *world = rough_world(ORR_METER_TRADES);
    Books books = {.costs = {0}};
    orr_rows rows = ORR_ROWS(books.traders);
    assert_ok(ask(world, A_QUERY(ORR_INSPECT_TRADERS), &rows));
    for (int steps = 0; steps < 30 * DAY / STEP; steps++) watch_one_step(&books, world);
    for (uint32_t group = 0; group <= 2; group++) check_wealth(&books, world, group);

    const orr_group_stats *own = &books.totals;
    assert_true(own->trading_losses > 0 && own->cargo_losses > 0 && own->wreck_losses > 0);
    world = reload_world(world);
    cJSON *measures = rpc_result(world, "inspect.measures", "{}");
    assert_near(number_at(measures, "trading_losses"), (double)own->trading_losses, 0);
    assert_near(number_at(measures, "cargo_losses"), (double)own->cargo_losses, 0);
    assert_near(number_at(measures, "wreck_losses"), (double)own->wreck_losses, 0);
    assert_near(number_at(measures, "news_age"),
                (double)own->news_ticks / 10 / (double)own->purchases, 1e-9);
    cJSON_Delete(measures);
    orr_world_free(world);
}

// Adds one to each lane of a trader's true route.
static void count_route(const orr_world *world, orr_id trader, const orr_traffic *lanes,
                        uint64_t *counts) {
    orr_plan_step steps[MOST_STEPS];
    orr_rows rows = ORR_ROWS(steps);
    assert_ok(ask(world, A_QUERY(ORR_INSPECT_PLAN, .target = trader), &rows));
    for (size_t i = 0; i < rows.count; i++)
        for (size_t lane = 0; lane < MOST_LANES; lane++)
            counts[lane] += steps[i].taken && steps[i].lane && steps[i].lane == lanes[lane].lane;
}

TEST(traffic_follows_the_routes_that_were_taken) {
    orr_world *world = rough_world(ORR_METER_FLOWS);
    orr_traffic lanes[MOST_LANES] = {{0}}, sum = {0};
    orr_rows rows = ORR_ROWS(lanes);
    assert_ok(ask(world, A_QUERY(ORR_INSPECT_TRAFFIC), &rows));
    uint64_t finished[MOST_LANES] = {0}, wrecked[MOST_LANES] = {0};
    for (; orr_world_tick(world) < 30ULL * DAY; step(world, STEP)) {
        size_t count;
        orr_trader *traders = read_rows(orr_trader, &count, world, ORR_INSPECT_TRADERS);
        for (size_t i = 0; i < count; i++)
            if (traders[i].ends == orr_world_tick(world) + STEP)
                count_route(world, traders[i].id, lanes,
                            traders[i].outcome == ORR_OUTCOME_DESTROYED ? wrecked : finished);
        free(traders);
    }
    assert_ok(ask(world, A_QUERY(ORR_INSPECT_TRAFFIC), &rows));
    for (size_t i = 0; i < rows.count; i++) {
        assert_in_range(lanes[i].crossings, finished[i] + lanes[i].destroyed,
                        finished[i] + wrecked[i]);
        assert_true(lanes[i].cargo <= 40 * lanes[i].crossings);
        sum.crossings += lanes[i].crossings;
        sum.cargo += lanes[i].cargo;
        sum.delayed += lanes[i].delayed;
        sum.cargo_lost += lanes[i].cargo_lost;
        sum.destroyed += lanes[i].destroyed;
    }
    const orr_group_stats totals = totals_of(world);
    assert_true(sum.destroyed > 0 && sum.cargo > 0);
    assert_true(sum.crossings == totals.crossings && sum.delayed == totals.delayed &&
                sum.cargo_lost == totals.cargo_lost && sum.destroyed == totals.destroyed);
    orr_world_free(world);
}

TEST(a_players_trades_are_logged_and_counted) {
    orr_world *world = trade_world("a", "traders.count=0");
    const orr_id port = home_port(world);
    dock_at(world, port);
    assert_result(world, "inspect.set_meters", "{'meters':['flows','trades']}", "{}");
    const int64_t paid = buy(world, 2, 7), earned = sell(world, 2, 3);
    size_t count;
    orr_trade_record *deals = read_rows(orr_trade_record, &count, world, ORR_INSPECT_TRADES);
    assert_int_equal(count, 2);
    assert_true(deals[0].side == ORR_SIDE_BUY && deals[0].total == paid && deals[0].player == 1);
    assert_true(deals[1].total == earned && deals[1].amount == 3 && deals[1].port == port);
    assert_near(deals[1].stock, stock_at(world, port, 2).stock, 0);
    orr_turnover *markets = read_rows(orr_turnover, &count, world, ORR_INSPECT_TURNOVER);
    for (const orr_turnover *market = markets; market < markets + count; market++) {
        const uint32_t here = market->port == port && market->good == 2;
        assert_true(market->bought == 7U * here && market->sold == 3U * here &&
                    market->paid == paid * here && market->earned == earned * here);
    }
    assert_result(world, "inspect.clear_trades", "{}", "{}");
    assert_result(world, "inspect.trades", "{}", "[]");
    free(deals);
    free(markets);
    orr_world_free(world);
}

TEST(a_reset_empties_the_meters_and_a_copy_ends_them) {
    orr_world *world = rough_world(BOTH), *fresh = rough_world(BOTH);
    assert_refused(orr_world_set_meters(world, 4, &last_error), ORR_INVALID_ARGUMENT, "unknown");
    step_days(world, 3);
    assert_ok(orr_world_reset(world, NULL, &last_error));
    step_days(world, 2);
    step_days(fresh, 2);
    assert_same_rows(world, fresh, ORR_INSPECT_TRADES, sizeof(orr_trade_record));
    assert_same_rows(world, fresh, ORR_INSPECT_TRAFFIC, sizeof(orr_traffic));
    orr_world *clone = clone_world(world);
    assert_ok(orr_world_copy(world, clone, &last_error));
    assert_int_equal(row_count(clone, ORR_INSPECT_TRADES) + row_count(world, ORR_INSPECT_TRAFFIC),
                     0);
    orr_world_free(clone);
    orr_world_free(fresh);
    orr_world_free(world);
}

TEST(a_log_that_cannot_grow_stops_the_step_and_loses_nothing) {
    Counter counter;
    counter_start(&counter);
    orr_world *starved = world_with(.seed = "a", .allocator = &counter.allocator);
    orr_world *fed = world_with(.seed = "a");
    counter.fail_at = counter.calls + 2;
    assert_refused(orr_world_set_meters(starved, BOTH, &last_error), ORR_OUT_OF_MEMORY, "meters");
    assert_ok(orr_world_set_meters(starved, BOTH, &last_error));
    assert_ok(orr_world_set_meters(fed, BOTH, &last_error));
    step_days(starved, 1);
    counter.fail_at = counter.calls + 1;
    assert_refused(orr_world_step(starved, 4ULL * DAY, NULL, &last_error), ORR_OUT_OF_MEMORY,
                   "memory");
    step(starved, 5ULL * DAY - orr_world_tick(starved));
    step_days(fed, 5);
    assert_same_rows(starved, fed, ORR_INSPECT_TRADES, sizeof(orr_trade_record));
    orr_world_free(starved);
    orr_world_free(fed);
    assert_int_equal(counter.blocks, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(meters_change_nothing_and_no_split_changes_them),
        cmocka_unit_test(the_log_the_losses_the_news_and_the_wealth_follow_from_the_plans),
        cmocka_unit_test(traffic_follows_the_routes_that_were_taken),
        cmocka_unit_test(a_players_trades_are_logged_and_counted),
        cmocka_unit_test(a_reset_empties_the_meters_and_a_copy_ends_them),
        cmocka_unit_test(a_log_that_cannot_grow_stops_the_step_and_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
