// Stocks, prices and bulletins against their formulas, worked out with libm.
#include "base/random.h"
#include "economy/tariff.h"
#include "support/economy.h"

#include <math.h>

static const double base_prices[GOODS] = {30, 40, 50, 60, 80, 100};

static double price_at(uint32_t good, double stock, double cap) {
    return base_prices[good - 1] * exp(1 - 2 * fmin(stock, cap) / cap);
}

static orr_id first_port(const orr_world *world) {
    return first_row(orr_port, world, ORR_INSPECT_PORTS).id;
}

TEST(a_port_produces_two_goods_and_consumes_two) {
    orr_world *world = make_world("frontier", "roles");
    size_t count;
    orr_stock *stocks = read_rows(orr_stock, &count, world, ORR_INSPECT_MARKET);
    assert_int_equal(count, economy_of(world).ports * GOODS);
    for (size_t first = 0; first < count; first += GOODS) {
        int with_role[3] = {0};
        for (size_t good = 0; good < GOODS; good++) with_role[stocks[first + good].role]++;
        assert_memory_equal(with_role, ((int[]){2, 2, 2}), sizeof with_role);
    }
    free(stocks);
    orr_world_free(world);
}

TEST(roles_lean_by_planet_class_and_zone) {
    enum { ORE = 1, FUEL = 4, GAS_GIANT = 5 };
    orr_world *world = make_world("frontier", "leans", "galaxy.systems=2000");
    double fuel[2][2] = {{0}}, ore[4][2] = {{0}};
    for (orr_id system = 1; system <= 2000; system++) {
        const uint32_t zone = read_row(orr_star, world, ORR_VIEW_STARS, .target = system).zone;
        size_t count;
        orr_object *objects =
            read_rows(orr_object, &count, world, ORR_INSPECT_OBJECTS, .target = system);
        for (const orr_object *port = objects; port < objects + count; port++) {
            if (!port->port) continue;
            fuel[port->planet_class == GAS_GIANT]
                [stock_at(world, port->id, FUEL).role == ORR_ROLE_PRODUCER]++;
            ore[zone][stock_at(world, port->id, ORE).role == ORR_ROLE_PRODUCER]++;
        }
        free(objects);
    }
    assert_true(fuel[1][1] / fuel[1][0] > 4 * fuel[0][1] / fuel[0][0]);
    assert_true(ore[ORR_ZONE_FAR][1] / ore[ORR_ZONE_FAR][0] >
                1.5 * ore[ORR_ZONE_NEAR][1] / ore[ORR_ZONE_NEAR][0]);
    orr_world_free(world);
}

TEST(the_cap_follows_the_traders_per_port) {
    orr_world *busy = make_world("trader", "cap"),
              *quiet = make_world("trader", "cap", "traders.count=1");
    assert_int_equal(economy_of(busy).stock_cap, 900 * 150 / economy_of(busy).ports);
    assert_int_equal(economy_of(quiet).stock_cap, 400);
    orr_world_free(busy);
    orr_world_free(quiet);
}

TEST(stocks_relax_in_closed_form) {
    static const double targets[] = {0.5, 0.9, 0.1}, days[] = {32, 8, 8};
    orr_world *world = make_world("trader", "relax", "traders.count=0");
    const orr_id port = first_port(world);
    step(world, 17);
    for (uint32_t good = 1; good <= GOODS; good++)
        assert_ok(order(
            world, A_COMMAND(ORR_SET_STOCK, .target = port, .item = good, .amount = 300), NULL));
    // The lengths are on the lattice, off it, and past the table of whole steps.
    static const uint64_t waits[] = {0, 50, 1150, 1, 9599, 60000, 100000000};
    for (size_t i = 0; i < sizeof waits / sizeof *waits; i++) {
        step(world, waits[i]);
        const double elapsed = (double)(orr_world_tick(world) - 17) / DAY;
        for (uint32_t good = 1; good <= GOODS; good++) {
            const orr_stock row = stock_at(world, port, good);
            const double target = 400 * targets[row.role];
            assert_near(row.stock, target + (300 - target) * exp(-elapsed / days[row.role]), 1e-3);
            assert_near(row.price, price_at(good, row.stock, 400), 1e-9);
        }
    }
    orr_world_free(world);
}

TEST(fixed_rates_run_stocks_to_their_limits) {
    static const double after_a_day[] = {200, 380, 20}, after_a_month[] = {200, 400, 0};
    orr_world *world = make_world("trader", "fixed", "traders.count=0", "markets.restocking=fixed");
    for (int days = 1; days <= 30; days += 29) {
        step_days(world, (uint64_t)days);
        for (uint32_t good = 1; good <= GOODS; good++) {
            const orr_stock row = stock_at(world, first_port(world), good);
            assert_near(row.stock, (days == 1 ? after_a_day : after_a_month)[row.role], 1e-3);
        }
    }
    assert_near(economy_of(world).pinned_share, 2.0 / 3, 1e-12);
    orr_world_free(world);
}

TEST(dispersion_is_the_mean_deviation_of_log_prices) {
    orr_world *world = make_world("trader", "dispersion");
    step_days(world, 20);
    size_t count;
    orr_stock *stocks = read_rows(orr_stock, &count, world, ORR_INSPECT_MARKET);
    const double ports = (double)count / GOODS;
    double expected = 0;
    for (size_t good = 0; good < GOODS; good++) {
        double mean = 0, variance = 0;
        for (size_t i = good; i < count; i += GOODS) mean += log(stocks[i].price) / ports;
        for (size_t i = good; i < count; i += GOODS)
            variance += pow(log(stocks[i].price) - mean, 2) / ports;
        expected += sqrt(variance) / GOODS;
    }
    assert_near(economy_of(world).price_dispersion, expected, 1e-9);
    free(stocks);
    orr_world_free(world);
}

// Stocks move so little in one tick that the tick before an epoch tells its bulletin.
static void check_bulletins(orr_world *world) {
    enum { EPOCHS = 40, KEPT = 13 };
    const orr_id port = first_row(orr_trader, world, ORR_INSPECT_TRADERS).origin;
    const double cap = (double)economy_of(world).stock_cap;
    double expected[EPOCHS + 1][GOODS];
    for (uint64_t epoch = 1; epoch <= EPOCHS; epoch++) {
        step(world, epoch * EPOCH - 1 - orr_world_tick(world));
        for (uint32_t good = 1; good <= GOODS; good++) {
            const orr_stock row = stock_at(world, port, good);
            expected[epoch][good - 1] = price_at(good, row.stock + row.pending, cap);
        }
    }
    step(world, 99);
    size_t count;
    orr_bulletin *bulletins =
        read_rows(orr_bulletin, &count, world, ORR_INSPECT_BULLETINS, .target = port);
    assert_int_equal(count, KEPT * GOODS);
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(bulletins[i].tick, (EPOCHS - KEPT + 1 + i / GOODS) * EPOCH);
        assert_near(bulletins[i].price / expected[bulletins[i].tick / EPOCH][i % GOODS], 1, 2e-4);
    }
    free(bulletins);
    orr_world_free(world);
}

TEST(a_bulletin_is_the_price_at_the_expected_stock) {
    check_bulletins(make_world("trader", "bulletins"));
    check_bulletins(make_world("frontier", "bulletins", "traders.count=3"));
}

// By Simpson's rule, with the price flat past the cap.
static double area_under_curve(uint32_t good, double from, double to, double cap) {
    enum { STRIPS = 200 };
    const double top = fmin(to, cap), width = (top - from) / STRIPS;
    double sum = 0;
    for (int i = 0; i <= STRIPS; i++)
        sum += price_at(good, from + i * width, cap) * (i % STRIPS == 0 ? 1 : 2 + 2 * (i % 2));
    return sum * width / 3 + (to - top) * price_at(good, cap, cap);
}

static Tariff *tariff_of(orr_rules *rules) {
    static Tariff tariff;
    tariff_init(&tariff, rules, 100);
    return &tariff;
}

TEST(a_trade_pays_the_area_under_the_curve_rounded_against_the_ship) {
    orr_rules *rules = make_rules("frontier");
    const Tariff *tariff = tariff_of(rules);
    Random random = {1};
    for (int i = 0; i < 5000; i++) {
        const uint32_t good = random_below(&random, GOODS);
        const int32_t stock = (int32_t)random_below(&random, 1800 * STOCK_UNIT);
        const double units = (double)stock / STOCK_UNIT;
        const uint32_t bought = random_below(&random, (uint32_t)units + 1);
        const uint32_t sold = random_below(&random, 2500);
        assert_near((double)tariff_cost(tariff, good, stock, bought, 0.02) - 0.5,
                    1.02 * area_under_curve(good + 1, units - bought, units, 1800), 0.501);
        assert_near((double)tariff_proceeds(tariff, good, stock, sold, 0.02) + 0.5,
                    0.98 * area_under_curve(good + 1, units, units + sold, 1800), 0.501);
    }
    orr_rules_free(rules);
}

// Trades at random, and ends with the cargo that it began with.
static int64_t gain_from_churning(const Tariff *tariff, double spread, Random *random) {
    int32_t stock = (int32_t)random_below(random, (uint32_t)tariff->curve.cap + 1);
    const uint32_t largest_lot = 1U << random_below(random, 12);
    int64_t credits = 0, cargo = 0;
    for (int trade = 0; trade <= 20; trade++) {
        int64_t lot = (int64_t)random_below(random, 2 * largest_lot + 1) - largest_lot;
        lot = trade == 20 ? -cargo : lot;
        if (lot > stock / STOCK_UNIT && trade == 20) return 0;
        lot = MIN(lot, stock / STOCK_UNIT);
        credits += lot > 0 ? -tariff_cost(tariff, 0, stock, lot, spread)
                           : tariff_proceeds(tariff, 0, stock, -lot, spread);
        stock = (int32_t)MIN(stock - lot * STOCK_UNIT, tariff->curve.cap);
        cargo += lot;
    }
    return credits;
}

TEST(no_sequence_of_trades_at_one_port_makes_a_profit) {
    orr_rules *rules = make_rules("frontier", "goods.ore.price=999999");
    const Tariff *tariff = tariff_of(rules);
    Random random = {2};
    for (int i = 0; i < 20000; i++)
        assert_true(gain_from_churning(tariff, i % 2 ? 0.02 : 0.0001, &random) <= 0);
    orr_rules_free(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_port_produces_two_goods_and_consumes_two),
        cmocka_unit_test(roles_lean_by_planet_class_and_zone),
        cmocka_unit_test(the_cap_follows_the_traders_per_port),
        cmocka_unit_test(stocks_relax_in_closed_form),
        cmocka_unit_test(fixed_rates_run_stocks_to_their_limits),
        cmocka_unit_test(dispersion_is_the_mean_deviation_of_log_prices),
        cmocka_unit_test(a_bulletin_is_the_price_at_the_expected_stock),
        cmocka_unit_test(a_trade_pays_the_area_under_the_curve_rounded_against_the_ship),
        cmocka_unit_test(no_sequence_of_trades_at_one_port_makes_a_profit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
