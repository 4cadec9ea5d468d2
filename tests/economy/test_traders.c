// What traders do at a dock: their choices, their accounts and the goods they move.
#include "support/economy.h"

#include <math.h>

static const double base_prices[GOODS] = {30, 40, 50, 60, 80, 100};

static orr_trader only_trader(const orr_world *world) {
    return read_row(orr_trader, world, ORR_INSPECT_TRADERS);
}

// The area under the price curve, for a cap of 400.
static double worth(uint32_t good, double low, double high) {
    const double top = fmin(high, 400);
    return base_prices[good - 1] *
           (200 * (exp(1 - low / 200) - exp(1 - top / 200)) + (high - top) / exp(1));
}

// Stocks that never move by themselves show exactly what the trader did to them.
static orr_world *lone_trader_world(const char *seed, const char *change) {
    return make_world("trader", seed, "traders.count=1", "markets.restocking=fixed",
                      "markets.producer.daily_rate=0", "markets.consumer.daily_rate=0", change);
}

static int64_t expected_credits(const orr_trader *before, const orr_trader *after, double *stocks) {
    int64_t credits = before->credits;
    if (before->good && before->outcome == ORR_OUTCOME_SAFE) {
        double *stock = &stocks[before->good];
        credits +=
            (int64_t)floor(0.98 * worth(before->good, *stock, *stock + (double)before->amount));
        *stock = fmin(*stock + (double)before->amount, 400);
    }
    credits -= (int64_t)(before->ends * 300 / DAY - before->filed * 300 / DAY);
    if (credits > 20000) credits -= (credits - 20000) / 16;
    const bool replaced = before->outcome == ORR_OUTCOME_DESTROYED || credits < 500;
    assert_int_equal(after->id != before->id, replaced);
    assert_int_equal(after->trip, replaced ? 0 : before->trip + 1);
    if (replaced) credits = 5000;
    if (!after->good) return credits;
    stocks[after->good] -= (double)after->amount;
    const double left = stocks[after->good];
    return credits - (int64_t)ceil(1.02 * worth(after->good, left, left + (double)after->amount));
}

static orr_group_stats audit(orr_world *world) {
    for (int trip = 0; trip < 2000; trip++) {
        const orr_trader before = only_trader(world);
        double stocks[GOODS + 1];
        for (uint32_t good = 1; good <= GOODS; good++)
            stocks[good] = stock_at(world, before.destination, good).stock;
        step(world, before.ends - orr_world_tick(world));
        const orr_trader after = only_trader(world);
        assert_int_equal(after.filed, before.ends);
        assert_int_equal(after.origin, before.destination);
        assert_in_range(after.amount, 0, 40);
        assert_int_equal(after.credits, expected_credits(&before, &after, stocks));
        for (uint32_t good = 1; good <= GOODS; good++)
            assert_near(stock_at(world, after.origin, good).stock, stocks[good], 0);
    }
    const orr_group_stats totals = totals_of(world);
    orr_world_free(world);
    return totals;
}

TEST(every_credit_and_unit_is_accounted_for) {
    const orr_group_stats rich = audit(lone_trader_world("rich", "hazards.destroyed=0.1"));
    assert_true(rich.dividends > 0 && rich.destroyed > 0 && rich.cargo_lost > 0);
    const orr_group_stats poor = audit(lone_trader_world("poor", "galaxy.systems=2"));
    assert_true(poor.bankrupt > 0 && poor.deliveries < poor.trips / 2);
}

static double heard_price(const orr_world *world, orr_id port, uint32_t good, int64_t age) {
    const int64_t published = ((int64_t)orr_world_tick(world) - age) / EPOCH * EPOCH;
    size_t count;
    orr_bulletin *rows =
        read_rows(orr_bulletin, &count, world, ORR_INSPECT_BULLETINS, .target = port);
    double price = NAN;
    for (size_t i = 0; i < count; i++)
        if (rows[i].good == good && (int64_t)rows[i].tick == (published < 0 ? 0 : published))
            price = rows[i].price;
    free(rows);
    return price;
}

// At so great a speed every leg takes two steps, so a trip's time follows from its lanes.
static double profit_rate(const orr_world *world, const orr_trader *trader, const orr_port *port,
                          uint32_t good, uint32_t lanes) {
    const double stock = stock_at(world, trader->origin, good).stock +
                         (trader->good == good ? (double)trader->amount : 0);
    const double load = fmin(40, floor(stock)), slippage = 1 + load / 400;
    const double cost = 1.02 * base_prices[good - 1] * exp(1 - stock / 200) * load * slippage;
    const double price = heard_price(world, port->id, good, lanes * 370LL + 230);
    return (0.98 * price * load / slippage - cost) / (3 + 3 * lanes);
}

static void check_choice(const orr_world *world, const orr_trader *trader, const orr_port *ports,
                         size_t count) {
    const orr_id here = system_of_port(world, trader->origin);
    double best = 0, chosen = 0;
    for (const orr_port *port = ports; port < ports + count; port++) {
        const uint32_t lanes = lanes_between(world, here, port->system);
        if (port->id == trader->destination) assert_in_range(lanes, 0, 2);
        for (uint32_t good = 1; good <= GOODS && lanes <= 2 && port->id != trader->origin; good++) {
            const double rate = profit_rate(world, trader, port, good, lanes);
            assert_true(!isnan(rate));
            best = fmax(best, rate);
            if (port->id == trader->destination && good == trader->good) chosen = rate;
        }
    }
    assert_near(chosen, best, 2e-4 * best + 0.01);
}

TEST(a_trader_takes_the_best_profit_per_time_by_the_news_it_has) {
    const char *group =
        "traders.groups.haulers={\"noise\": 0, \"reads_board\": false, \"range\": 2}";
    orr_world *world = make_world("trader", "choice", "hazards.enabled=false", "news.delay=37",
                                  "traders.count=1", "traders.speed=1e6", "traders.credits=20000",
                                  group, "traders.groups.haulers.news_lag=23");
    size_t count;
    orr_port *ports = read_rows(orr_port, &count, world, ORR_INSPECT_PORTS);
    for (int trip = 0; trip < 300; trip++) {
        step(world, only_trader(world).ends - orr_world_tick(world));
        const orr_trader trader = only_trader(world);
        check_choice(world, &trader, ports, count);
    }
    free(ports);
    orr_world_free(world);
}

TEST(pending_cargo_is_the_sum_of_plans_by_their_chances) {
    orr_world *world = make_world("trader", "pending", "hazards.destroyed=0.5");
    step(world, 12345);
    size_t trader_count, stock_count;
    orr_trader *traders = read_rows(orr_trader, &trader_count, world, ORR_INSPECT_TRADERS);
    orr_stock *stocks = read_rows(orr_stock, &stock_count, world, ORR_INSPECT_MARKET);
    for (const orr_stock *stock = stocks; stock < stocks + stock_count; stock++) {
        double expected = 0;
        for (const orr_trader *trader = traders; trader < traders + trader_count; trader++)
            if (trader->destination == stock->port && trader->good == stock->good)
                expected += (double)trader->amount * trader->probability;
        assert_near(stock->pending, expected, 0.005);
    }
    free(traders);
    free(stocks);
    orr_world_free(world);
}

static size_t note_arrivals(const orr_world *world, orr_id port, orr_arrival *arrivals) {
    size_t count, noted = 0;
    orr_trader *traders = read_rows(orr_trader, &count, world, ORR_INSPECT_TRADERS);
    for (const orr_trader *trader = traders; trader < traders + count; trader++) {
        if (trader->destination != port || trader->ends != orr_world_tick(world) + STEP ||
            trader->outcome == ORR_OUTCOME_DESTROYED)
            continue;
        const bool safe = trader->outcome == ORR_OUTCOME_SAFE;
        arrivals[noted++] = (orr_arrival){trader->id, trader->ends, safe ? trader->good : 0, 0,
                                          safe ? trader->amount : 0};
    }
    free(traders);
    return noted;
}

TEST(a_ledger_holds_the_last_arrivals_and_knows_since_when) {
    orr_world *world =
        make_world("trader", "ledger", "hazards.destroyed=0.3", "hazards.cargo_lost=0.4");
    const orr_id port = first_row(orr_port, world, ORR_INSPECT_PORTS).id;
    orr_arrival arrivals[1000], ledger[16];
    size_t count = 0;
    while (count < 200) {
        count += note_arrivals(world, port, arrivals + count);
        step(world, STEP);
        orr_rows rows = ORR_ROWS(ledger);
        assert_ok(ask(world, A_QUERY(ORR_INSPECT_LEDGER, .target = port), &rows));
        assert_int_equal(rows.count, count < 8 ? count : 8);
        assert_memory_equal(ledger, arrivals + count - rows.count, rows.count * sizeof *ledger);
        const uint64_t since = first_row(orr_port, world, ORR_INSPECT_PORTS).ledger_since;
        assert_true(count > 8 ? since > arrivals[count - 9].tick : count == 8 || since == 0);
    }
    orr_world_free(world);
}

TEST(groups_get_their_shares_and_their_own_results) {
    orr_world *world =
        make_world("trader", "groups", "traders.count=100",
                   "traders.groups.shuttles={\"share\": 4, \"hold\": 7, \"range\": 0}");
    step_days(world, 20);
    orr_group_stats groups[3];
    orr_rows rows = ORR_ROWS(groups);
    assert_ok(ask(world, A_QUERY(ORR_INSPECT_GROUPS), &rows));
    assert_int_equal(groups[0].traders, 38);
    assert_int_equal(groups[1].traders, 12);
    assert_int_equal(groups[2].traders, 50);
    assert_int_equal(groups[2].crossings, 0);
    assert_int_equal(groups[2].volume, 7 * groups[2].deliveries);
    assert_true(groups[0].crossings > 0 && groups[2].deliveries > 0);
    const orr_trader trader = first_row(orr_trader, world, ORR_INSPECT_TRADERS);
    assert_true(trader.name[0] && trader.pilot[0] && trader.faction);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_credit_and_unit_is_accounted_for),
        cmocka_unit_test(a_trader_takes_the_best_profit_per_time_by_the_news_it_has),
        cmocka_unit_test(pending_cargo_is_the_sum_of_plans_by_their_chances),
        cmocka_unit_test(a_ledger_holds_the_last_arrivals_and_knows_since_when),
        cmocka_unit_test(groups_get_their_shares_and_their_own_results),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
