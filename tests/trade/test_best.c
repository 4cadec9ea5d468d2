// The best trades, against a search of every pair of ports and every amount.
#include "support/trade.h"

#include <math.h>
#include <string.h>

enum { MANY = 1024 };

typedef struct Oracle {
    const orr_world *world;
    double cap;
    int64_t room, credits;
} Oracle;

static double spread_at(const orr_world *world, orr_id port) {
    return port == home_port(world) ? 0.01 : 0.02;
}

// The most that any amount makes, where a price grows by e^(2 / cap) with each unit bought.
static double best_profit(const Oracle *oracle, const orr_known_price *from,
                          const orr_known_price *to) {
    const double cap = oracle->cap, ask = from->price * (1 + spread_at(oracle->world, from->port));
    const double bid = to->price * (1 - spread_at(oracle->world, to->port));
    double best = 0;
    for (int64_t units = 1; units <= oracle->room && bid > ask; units++) {
        const double cost = ask * cap / 2 * expm1(2 * (double)units / cap);
        if (cost > (double)oracle->credits) break;
        best = fmax(best, -bid * cap / 2 * expm1(-2 * (double)units / cap) - cost);
    }
    return best;
}

static const orr_trade *find_trade(const orr_trade *trades, size_t count,
                                   const orr_known_price *to) {
    for (size_t i = 0; i < count; i++)
        if (trades[i].to == to->port && trades[i].good == to->good) return &trades[i];
    return NULL;
}

static void assert_route(const orr_world *world, const orr_trade *trade) {
    orr_hop hops[32];
    orr_rows rows = ORR_ROWS(hops);
    assert_ok(ask(
        world, A_QUERY(ORR_INSPECT_ROUTE, .origin = trade->from_system, .target = trade->to_system),
        &rows));
    assert_int_equal(trade->jumps, rows.count - 1);
    assert_near(trade->danger, hops[rows.count - 1].danger, 1e-12);
    assert_int_equal(
        trade->approach_jumps,
        lanes_between(world, read_row(orr_ship, world, ORR_VIEW_SHIP).system, trade->from_system));
    assert_near(
        trade->rate,
        (double)(trade->proceeds - trade->cost) / (trade->seconds + trade->approach_seconds), 1e-9);
}

static void assert_trades_from(const Oracle *oracle, orr_id origin) {
    const orr_world *world = oracle->world;
    size_t count, known;
    orr_trade *trades =
        read_rows(orr_trade, &count, world, ORR_VIEW_TRADES, .origin = origin, .amount = MANY);
    orr_known_price *prices = read_rows(orr_known_price, &known, world, ORR_VIEW_PRICES);
    assert_in_range(count, 10, MANY - 1);
    for (const orr_known_price *to = prices; to < prices + known; to++) {
        const orr_known_price from = known_price(world, origin, to->good);
        const orr_trade *trade = find_trade(trades, count, to);
        // Each total is rounded against the ship.
        assert_near(trade ? (double)(trade->proceeds - trade->cost) : 0,
                    best_profit(oracle, &from, to) - 1, 1.1);
        if (!trade) continue;
        assert_true(trade->amount <= oracle->room && trade->cost <= oracle->credits);
        assert_true(trade->from_age == from.age && trade->to_age == to->age);
        assert_route(world, trade);
    }
    free(trades);
    free(prices);
}

TEST(each_trade_is_the_best_amount_by_the_known_prices) {
    const char *purses[] = {"ship.credits=700", "ship.credits=1000000"};
    for (size_t i = 0; i < 2; i++) {
        orr_world *world = trade_world("oracle", purses[i]);
        give(world, ORR_GIVE_CARGO, 1, 30);
        step_days(world, 6);
        const Oracle oracle = {world, (double)economy_of(world).stock_cap, 70, credits_of(world)};
        assert_trades_from(&oracle, home_port(world));
        assert_trades_from(&oracle, owned_port(world, 5).id);
        orr_world_free(world);
    }
}

static int best_first(const void *left, const void *right) {
    const orr_trade *a = left, *b = right;
    if (a->rate != b->rate) return a->rate > b->rate ? -1 : 1;
    if (a->from != b->from) return a->from < b->from ? -1 : 1;
    if (a->to != b->to) return a->to < b->to ? -1 : 1;
    return (int)a->good - (int)b->good;
}

// With no traders, many prices are equal, so the order of ties matters.
TEST(the_best_overall_are_the_best_of_every_origin_in_order) {
    const char *crowds[] = {"traders.count=0", "traders.count=150"};
    for (size_t i = 0; i < 2; i++) {
        orr_world *world = make_world("trader", "order", crowds[i]);
        step_days(world, 4);
        static orr_trade all[25 * MANY];
        size_t count = 0, found;
        for (orr_id system = 1; system <= 25; system++, count += found) {
            orr_trade *some = read_rows(orr_trade, &found, world, ORR_VIEW_TRADES, .origin = system,
                                        .amount = MANY);
            if (found) memcpy(all + count, some, found * sizeof *some);
            free(some);
        }
        qsort(all, count, sizeof *all, best_first);
        orr_trade *best = read_rows(orr_trade, &found, world, ORR_VIEW_TRADES);
        assert_int_equal(found, 16);
        assert_memory_equal(best, all, found * sizeof *best);
        free(best);
        orr_world_free(world);
    }
}

TEST(from_the_dock_the_cost_is_exact_and_in_a_still_economy_so_is_the_sale) {
    orr_world *world = trade_world("exact", "traders.count=0");
    const orr_id port = owned_port(world, 2).id;
    dock_at(world, port);
    const orr_trade trade = first_row(orr_trade, world, ORR_VIEW_TRADES, .origin = port);
    assert_near(trade.approach_seconds, 0, 0);
    assert_int_equal(buy(world, trade.good, trade.amount), trade.cost);
    dock_at(world, trade.to);
    assert_near((double)sell(world, trade.good, trade.amount), (double)trade.proceeds, 1);
    orr_world_free(world);
}

TEST(trades_rest_on_knowledge_alone) {
    orr_world *world = trade_world("belief", "traders.count=0", "markets.consumer.days=1000",
                                   "markets.neutral.days=1000");
    step(world, 1);
    const orr_trade before = first_row(orr_trade, world, ORR_VIEW_TRADES, .origin = 3, .target = 9);
    must(world, ORR_SET_STOCK, .target = before.to, .item = before.good, .amount = 400);
    const orr_trade after = first_row(orr_trade, world, ORR_VIEW_TRADES, .origin = 3, .target = 9);
    assert_memory_equal(&before, &after, sizeof before);
    step_days(world, 2);
    orr_rows rows = {.stride = sizeof(orr_trade)};
    assert_ok(ask(
        world,
        A_QUERY(ORR_VIEW_TRADES, .origin = before.from, .target = before.to, .item = before.good),
        &rows));
    assert_int_equal(rows.total, 0);
    orr_world_free(world);
}

static uint64_t count_trades(const orr_world *world, const orr_query *query) {
    orr_rows rows = {.stride = sizeof(orr_trade)};
    assert_ok(ask(world, query, &rows));
    return rows.total;
}

TEST(shut_ports_and_closed_lanes_are_left_out) {
    orr_world *world = trade_world("shut");
    const orr_id port = owned_port(world, 4).id, other = owned_port(world, 20).system;
    assert_true(count_trades(world, A_QUERY(ORR_VIEW_TRADES, .target = port)));
    must(world, ORR_SET_STANDING, .target = port, .amount = -4);
    assert_false(count_trades(world, A_QUERY(ORR_VIEW_TRADES, .target = port)));
    size_t count;
    orr_lane *lanes = read_rows(orr_lane, &count, world, ORR_INSPECT_LANES, .target = other);
    for (size_t i = 0; i < count; i++)
        must(world, ORR_SET_LANE_CLOSURES, .target = lanes[i].id, .option = ORR_CLOSED_TO_SHIPS);
    assert_true(count_trades(world, A_QUERY(ORR_VIEW_TRADES, .origin = other)));
    step_days(world, 2);
    assert_false(count_trades(world, A_QUERY(ORR_VIEW_TRADES, .origin = other)));
    free(lanes);
    orr_world_free(world);
}

TEST(a_new_explorer_can_keep_to_what_is_discovered_and_unlocked) {
    orr_world *world = make_world("frontier", "narrow");
    assert_int_equal(count_trades(world, A_QUERY(ORR_VIEW_TRADES)), 16);
    assert_false(first_row(orr_trade, world, ORR_VIEW_TRADES).discovered);
    assert_false(count_trades(world, A_QUERY(ORR_VIEW_TRADES, .option = ORR_TRADES_DISCOVERED)));
    size_t count;
    orr_trade *trades =
        read_rows(orr_trade, &count, world, ORR_VIEW_TRADES, .option = ORR_TRADES_UNLOCKED);
    assert_true(count > 0);
    for (size_t i = 0; i < count; i++)
        assert_int_equal(trades[i].jumps + trades[i].approach_jumps, 0);
    free(trades);
    orr_world_free(world);
}

TEST(any_allocation_may_fail) {
    Counter counter;
    counter_start(&counter);
    orr_rules *rules = make_rules("trader", "galaxy.systems=6");
    orr_world *world =
        world_with(.seed = "memory", .rules = rules, .allocator = &counter.allocator);
    const uint64_t blocks = counter.blocks;
    orr_status status = ORR_OUT_OF_MEMORY;
    for (uint64_t nth = 1; status == ORR_OUT_OF_MEMORY; nth++) {
        counter.fail_at = counter.calls + nth;
        status = ask(world, A_QUERY(ORR_VIEW_TRADES), &(orr_rows){.stride = sizeof(orr_trade)});
        assert_int_equal(status, counter.calls < counter.fail_at ? ORR_OK : ORR_OUT_OF_MEMORY);
        assert_int_equal(counter.blocks, blocks);
    }
    orr_world_free(world);
    orr_rules_free(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_trade_is_the_best_amount_by_the_known_prices),
        cmocka_unit_test(the_best_overall_are_the_best_of_every_origin_in_order),
        cmocka_unit_test(from_the_dock_the_cost_is_exact_and_in_a_still_economy_so_is_the_sale),
        cmocka_unit_test(trades_rest_on_knowledge_alone),
        cmocka_unit_test(shut_ports_and_closed_lanes_are_left_out),
        cmocka_unit_test(a_new_explorer_can_keep_to_what_is_discovered_and_unlocked),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
