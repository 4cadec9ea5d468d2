#include "economy/tariff.h"

static int32_t stock_cap(const Rules *rules, uint32_t port_count) {
    const double wanted = rules->markets.cap_per_trader * rules->traders.count / MAX(port_count, 1);
    return (int32_t)CLAMP(wanted, rules->markets.min_cap, MAX_STOCK_CAP);
}

static double days_in(const Tariff *tariff, uint64_t ticks) {
    return (double)ticks / (double)tariff->rules->clock.day.ticks;
}

// The share of each role's gap to its target that is left after `days`.
static void gaps_left(const MarketRules *rules, double days, double *left) {
    for (uint32_t role = 0; role < ROLE_COUNT; role++)
        left[role] = maths_exp(-days / rules->roles[role].days);
}

static Restock restock_from(const Tariff *tariff, double days, const double *gap_left) {
    const MarketRules *rules = &tariff->rules->markets;
    Restock restock = {{0}, {0}};
    for (uint32_t role = 0; role < ROLE_COUNT; role++) {
        const double drift = rules->roles[role].daily_rate * days;
        if (rules->restocking == RESTOCK_AT_FIXED_RATES)
            restock.drift[role] = (int32_t)(CLAMP(drift, -1, 1) * tariff->curve.cap);
        else
            restock.pull[role] = (float)(1 - gap_left[role]);
    }
    return restock;
}

Restock tariff_work_out_restock(const Tariff *tariff, uint64_t ticks) {
    double left[ROLE_COUNT];
    gaps_left(&tariff->rules->markets, days_in(tariff, ticks), left);
    return restock_from(tariff, days_in(tariff, ticks), left);
}

static void tabulate_restocks(const Tariff *tariff, uint64_t ticks_apart, Restock *table,
                              uint32_t count) {
    const double days = days_in(tariff, ticks_apart);
    double left_by_one[ROLE_COUNT], left[ROLE_COUNT] = {1, 1, 1};
    gaps_left(&tariff->rules->markets, days, left_by_one);
    for (uint32_t i = 0; i < count; i++) {
        table[i] = restock_from(tariff, i * days, left);
        for (uint32_t role = 0; role < ROLE_COUNT; role++) left[role] *= left_by_one[role];
    }
}

static PriceCurve price_curve(const MarketRules *rules, int32_t cap) {
    PriceCurve curve = {.cap = cap * STOCK_UNIT, .per_unit = 1 / (float)cap};
    curve.slope = 1 / (float)curve.cap;
    for (uint32_t role = 0; role < ROLE_COUNT; role++)
        curve.targets[role] = (int32_t)(rules->roles[role].target * curve.cap);
    return curve;
}

void tariff_init(Tariff *tariff, const Rules *rules, uint32_t port_count) {
    const int32_t cap = stock_cap(rules, port_count);
    tariff->rules = rules;
    tariff->curve = price_curve(&rules->markets, cap);
    tariff->goods = rules->goods.count;
    tariff->shelves = batches_for(tariff->goods);
    tariff->slope = 2.0 / tariff->curve.cap;
    for (uint32_t good = 0; good < MAX_GOODS; good++) {
        const double price = good < tariff->goods ? rules->goods.items[good].price : 0;
        tariff->depth[good] = price * cap / 2;
        tariff->ask[good] = (float)(price * (1 + rules->markets.spread));
        tariff->bid[good] = (float)(price * (1 - rules->markets.spread));
    }
    tariff->ticks_per_step = (uint64_t)rules->economy.step.ticks;
    tariff->step_reciprocal = ((UINT64_C(1) << RECIPROCAL_BITS) - 1) / tariff->ticks_per_step + 1;
    tabulate_restocks(tariff, tariff->ticks_per_step, tariff->after_steps, STEPS_IN_A_SPAN);
    tabulate_restocks(tariff, tariff->ticks_per_step * STEPS_IN_A_SPAN, tariff->after_spans,
                      TABULATED_SPANS);
}
