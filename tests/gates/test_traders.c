// What traders make of dead gates, and of repairs. ORRERY_TEST_SEEDS asks for a longer run, and
// prints its figures.
#include "gates/gates.h"
#include "support/forecasts.h"
#include "support/pilots.h"

#include <math.h>
#include <stdio.h>

enum { WARM_DAYS = 20, WATCHED_DAYS = 30 };

// Every loop has one broken end.
static orr_rules *broken_loops(void) {
    return make_rules("trader", "galaxy.loop_lanes=0.25", "gates.broken_share=1",
                      "gates.both_ends=0", "ship.stats.cargo_hold=120");
}

static orr_lane first_dead_lane(const orr_world *world) {
    size_t count;
    orr_lane *lanes = read_rows(orr_lane, &count, world, ORR_INSPECT_LANES), found = {0};
    while (count-- > 0)
        if (lanes[count].closures) found = lanes[count];
    free(lanes);
    return found;
}

// The player's ship does it, from wherever it is. The world is left at the tick of the waking.
static void repair(orr_world *world, const orr_lane *lane) {
    const orr_gate gate =
        lane->gate_a ? true_gate(world, lane->a, lane->b) : true_gate(world, lane->b, lane->a);
    appear_in(world, gate.system);
    give(world, ORR_GIVE_CARGO, .item = ORE, .amount = ORE_NEEDED);
    give(world, ORR_DELIVER_ORE, .target = gate.id);
    await_event(world, ORR_EVENT_ORE_DELIVERED, A_FLIGHT);
    give(world, ORR_WAKE_GATE, .target = gate.id);
    await_event(world, ORR_EVENT_GATE_WOKEN, A_FLIGHT);
}

static bool plan_takes(const orr_world *world, orr_id trader, orr_id lane) {
    orr_plan_step steps[32];
    orr_rows rows = ORR_ROWS(steps);
    assert_ok(ask(world, A_QUERY(ORR_INSPECT_PLAN, .target = trader), &rows));
    for (uint64_t i = 0; i < rows.count; i++)
        if (steps[i].lane == lane) return true;
    return false;
}

static uint64_t crossings_of(const orr_world *world, orr_id lane) {
    size_t count;
    orr_traffic *traffic = read_rows(orr_traffic, &count, world, ORR_INSPECT_TRAFFIC);
    uint64_t crossings = 0;
    while (count-- > 0)
        if (traffic[count].lane == lane) crossings = traffic[count].crossings;
    free(traffic);
    return crossings;
}

// ---- News

// Keeps the soonest that a plan by the lane was filed after the repair, by the lanes that the news
// had to cross. `open` is the same galaxy with no dead gate, as news passes those.
static void note_plans(const orr_world *world, const orr_world *open, const orr_lane *lane,
                       uint64_t woken, uint64_t soonest[3]) {
    size_t count;
    orr_trader *traders = read_rows(orr_trader, &count, world, ORR_INSPECT_TRADERS);
    for (const orr_trader *trader = traders; trader < traders + count; trader++) {
        if (trader->filed + STEP <= the_tick(world) || !plan_takes(world, trader->id, lane->id))
            continue;
        const orr_id system = system_of_port(world, trader->origin);
        const uint32_t from_a = lanes_between(open, system, lane->a);
        const uint32_t from_b = lanes_between(open, system, lane->b);
        const uint32_t hops = from_a < from_b ? from_a : from_b;
        assert_true(hops < 3 && trader->filed > woken + (uint64_t)hops * NEWS_DELAY);
        if (trader->filed - woken < soonest[hops]) soonest[hops] = trader->filed - woken;
    }
    free(traders);
}

TEST(traders_take_a_repaired_lane_as_soon_as_the_news_reaches_them_and_no_sooner) {
    orr_rules *rules = broken_loops(), *plain = make_rules("trader", "galaxy.loop_lanes=0.25");
    uint64_t soonest[3] = {UINT64_MAX, UINT64_MAX, UINT64_MAX};
    for (uint32_t seed = 1; seed <= seeds_or(24); seed++) {
        orr_world *world = world_with(.seed = nth_seed(seed), .rules = rules);
        orr_world *open = world_with(.seed = nth_seed(seed), .rules = plain);
        const orr_lane lane = first_dead_lane(world);
        assert_ok(orr_world_set_meters(world, ORR_METER_FLOWS, &last_error));
        step_days(world, 3);
        repair(world, &lane);
        assert_int_equal(crossings_of(world, lane.id), 0);
        const uint64_t woken = the_tick(world);
        for (; the_tick(world) < woken + 4ULL * NEWS_DELAY; step(world, STEP))
            note_plans(world, open, &lane, woken, soonest);
        orr_world_free(world);
        orr_world_free(open);
    }
    for (uint64_t hops = 0; hops < 3; hops++) {
        assert_in_range(soonest[hops], hops * NEWS_DELAY + 1, (hops + 1) * NEWS_DELAY);
        if (getenv("ORRERY_TEST_SEEDS"))
            printf("%d lanes away: first plan after %d ticks\n", (int)hops, (int)soonest[hops]);
    }
    orr_rules_free(rules);
    orr_rules_free(plain);
}

TEST(a_gate_that_dies_stops_new_plans_only) {
    orr_world *world = narrows_world("traders.count=60"), *twin;
    step_days(world, 2);
    twin = clone_world(world);
    const orr_id lane = true_gate(world, SOL, VEGA).lane;
    set_gate(world, VEGA, SOL, BROKEN);
    const uint64_t broke = the_tick(world);
    uint32_t committed = 0;
    for (int steps = 0; steps < 40; steps++, step(world, STEP)) {
        size_t count;
        orr_trader *traders = read_rows(orr_trader, &count, world, ORR_INSPECT_TRADERS);
        for (const orr_trader *trader = traders; trader < traders + count; trader++) {
            if (!plan_takes(world, trader->id, lane)) continue;
            const orr_trader was =
                read_row(orr_trader, twin, ORR_INSPECT_TRADERS, .target = trader->id);
            assert_true(trader->filed <= broke);
            assert_true(trader->ends == was.ends && trader->outcome == was.outcome);
            committed++;
        }
        free(traders);
    }
    assert_true(committed > 0);
    orr_world_free(world);
    orr_world_free(twin);
}

// ---- Prices

static void add_log_prices(const orr_world *world, orr_id system, double sign, double sums[GOODS]) {
    size_t count;
    orr_port *ports = read_rows(orr_port, &count, world, ORR_INSPECT_PORTS, .target = system);
    for (size_t port = 0; port < count; port++) {
        orr_stock stocks[GOODS];
        assert_ok(ask(world, A_QUERY(ORR_INSPECT_MARKET, .target = ports[port].id),
                      &(orr_rows)ORR_ROWS(stocks)));
        for (int good = 0; good < GOODS; good++)
            sums[good] += sign * log(stocks[good].price) / (double)count;
    }
    free(ports);
}

// The mean over days and goods of the gap between the two systems' mean log prices.
static double watch_gap(orr_world *world, const orr_lane *lane) {
    double total = 0;
    step_days(world, WARM_DAYS);
    for (int day = 0; day < WATCHED_DAYS; day++) {
        step_days(world, 1);
        double gaps[GOODS] = {0};
        add_log_prices(world, lane->a, 1, gaps);
        add_log_prices(world, lane->b, -1, gaps);
        for (int good = 0; good < GOODS; good++) total += fabs(gaps[good]);
    }
    return total / (WATCHED_DAYS * GOODS);
}

TEST(a_repair_narrows_the_price_gap_across_the_lane) {
    orr_rules *rules = broken_loops();
    const uint32_t seeds = seeds_or(45);
    double left_broken = 0, gain = 0, squares = 0;
    uint32_t narrowed = 0;
    for (uint32_t seed = 1; seed <= seeds; seed++) {
        orr_world *world = world_with(.seed = nth_seed(seed), .rules = rules);
        const orr_lane lane = first_dead_lane(world);
        step_days(world, WARM_DAYS);
        orr_world *twin = clone_world(world);
        repair(world, &lane);
        step(twin, the_tick(world) - the_tick(twin));
        assert_int_equal(orr_world_history_hash(twin), orr_world_history_hash(world));
        assert_ok(orr_world_set_meters(world, ORR_METER_FLOWS, &last_error));
        const double wide = watch_gap(twin, &lane), narrowing = wide - watch_gap(world, &lane);
        assert_true(crossings_of(world, lane.id) > 0);
        left_broken += wide / seeds;
        gain += narrowing / seeds;
        squares += narrowing * narrowing / seeds;
        narrowed += narrowing > 0;
        orr_world_free(world);
        orr_world_free(twin);
    }
    const double error = sqrt((squares - gain * gain) / (seeds - 1));
    if (getenv("ORRERY_TEST_SEEDS"))
        printf("gap %.4f broken, %.4f repaired, narrower by %.4f +- %.4f, on %u of %u seeds\n",
               left_broken, left_broken - gain, gain, error, narrowed, seeds);
    assert_true(gain > 2.5 * error);
    orr_rules_free(rules);
}

// ---- Clouds

// Has the first gate of each system in turn die, and work again soon after.
static const char *flickering_gates(void) {
    static char patch[1 << 15];
    static const char *const states[] = {"broken", "operational", "dormant", "operational"};
    size_t length = 0;
    for (int i = 0; i < 160; i++)
        length += (size_t)snprintf(
            patch + length, sizeof patch - length,
            "%s\"e%d\": {\"at\": %d, \"method\": \"inspect.set_gate_state\", \"params\": "
            "{\"gate\": {\"system\": %d, \"gate\": 1}, \"state\": \"%s\"}}",
            i ? "," : "{\"schedule\": {", i, 1 + i * 19, 1 + i / 2 % 8, states[i % 4]);
    (void)snprintf(patch + length, sizeof patch - length, "}}");
    return patch;
}

TEST(clouds_stay_calibrated_through_repairs) {
    static Reliability scores[FORECAST_KINDS];
    orr_rules *rules = make_rules("trader", "galaxy.systems=8", "traders.count=60", PERILOUS,
                                  "gates.broken_share=0.5", flickering_gates());
    for (uint32_t seed = 1; seed <= seeds_or(6); seed++) {
        orr_world *world = world_with(.seed = nth_seed(seed), .rules = rules);
        score_forecasts(scores, (1U << MOVED_ON_PARTS) - 1, world, 600, 12);
        assert_clouds_hold_the_truth(world);
        orr_world_free(world);
    }
    for (int kind = 0; kind < MOVED_ON_PARTS; kind++) {
        if (getenv("ORRERY_TEST_SEEDS"))
            printf("%u forecasts, at least %u a tenth, worst gap %.2f points\n",
                   all_samples(&scores[kind]), fewest_samples(&scores[kind]),
                   worst_gap(&scores[kind]));
        assert_true(all_samples(&scores[kind]) > 100 && is_calibrated(&scores[kind]));
    }
    orr_rules_free(rules);
}

// ---- The fast path

TEST(the_fast_path_equals_the_plain_stepper_through_repairs) {
    orr_rules *rules = make_rules("trader", "galaxy.systems=60", "gates.broken_share=0.3",
                                  "gates.dormant_share=0.3");
    orr_world *fast = world_with(.seed = "race", .rules = rules);
    orr_world *plain = world_with(.seed = "race", .rules = rules);
    Random random = {1};
    for (uint32_t lap = 0; lap < 24; lap++) {
        const uint64_t ticks = 1 + random_below(&random, DAY);
        step(fast, ticks);
        step_plainly(plain, ticks);
        if (lap % 4 == 0) fast = reload_world(fast);
        assert_same_state(fast, plain);
        const orr_lane lane = first_dead_lane(fast);
        const uint32_t left = lane.gate_a ? lane.gate_a : lane.gate_b;
        for (int i = 0; i < 2 && lap >= 6; i++)
            set_gate(i ? fast : plain, lane.gate_a ? lane.a : lane.b, lane.gate_a ? lane.b : lane.a,
                     left - 1);
    }
    orr_world_free(fast);
    orr_world_free(plain);
    orr_rules_free(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            traders_take_a_repaired_lane_as_soon_as_the_news_reaches_them_and_no_sooner),
        cmocka_unit_test(a_gate_that_dies_stops_new_plans_only),
        cmocka_unit_test(a_repair_narrows_the_price_gap_across_the_lane),
        cmocka_unit_test(clouds_stay_calibrated_through_repairs),
        cmocka_unit_test(the_fast_path_equals_the_plain_stepper_through_repairs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
