#include "economy/stats.h"

#include "economy/changes.h"

#include <math.h>

typedef struct PriceSums {
    double logs[MAX_GOODS], squared_logs[MAX_GOODS], prices[MAX_GOODS], stocks[MAX_GOODS];
    double by_role[ROLE_COUNT], stocks_by_role[ROLE_COUNT];
    double pinned;
} PriceSums;

static void add_port(PriceSums *sums, const Markets *markets, uint32_t port, int64_t tick) {
    const Tariff *tariff = markets->tariff;
    Shelf shelves[MAX_GOODS / BATCH];
    market_read(markets, port, tick, shelves);
    for (uint32_t good = 0; good < tariff->goods; good++) {
        const int32_t stock = *stock_of(shelves, good);
        const double log_price = 1 - tariff->slope * stock;
        sums->logs[good] += log_price;
        sums->squared_logs[good] += log_price * log_price;
        const double price = tariff_relative_price(tariff, stock);
        sums->prices[good] += price;
        sums->stocks[good] += stock;
        sums->by_role[*role_of(shelves, good)] += price;
        sums->stocks_by_role[*role_of(shelves, good)]++;
        sums->pinned += stock < STOCK_UNIT || stock > tariff->curve.cap - STOCK_UNIT;
    }
}

static PriceSums sum_prices(const Markets *markets, int64_t tick) {
    PriceSums sums = {.pinned = 0};
    for (uint32_t port = 0; port < markets->port_count; port++)
        add_port(&sums, markets, port, tick);
    return sums;
}

static double deviation(const PriceSums *sums, uint32_t good, uint32_t ports) {
    const double mean = sums->logs[good] / ports;
    return sqrt(MAX(sums->squared_logs[good] / ports - mean * mean, 0));
}

static double dispersion(const PriceSums *sums, uint32_t goods, uint32_t ports) {
    double total = 0;
    for (uint32_t good = 0; good < goods; good++) total += deviation(sums, good, ports);
    return total / goods;
}

static double mean_price(const PriceSums *sums, Role role) {
    return sums->by_role[role] / MAX(sums->stocks_by_role[role], 1);
}

static Step oldest_last_visit(const Ledgers *ledgers) {
    Step oldest = NEVER;
    for (uint32_t port = 0; port < ledgers->port_count; port++) {
        const uint32_t count = ledger_count(ledgers, port);
        const Step last = count ? ledger_entry(ledgers, port, count - 1)->step : 0;
        oldest = MIN(oldest, last);
    }
    return oldest;
}

orr_economy_stats economy_stats(const Economy *economy, int64_t tick) {
    const Atlas *atlas = economy->atlas;
    const uint32_t ports = atlas->ports.count, goods = atlas->tariff.goods;
    const PriceSums sums = sum_prices(&economy->markets, tick);
    const int64_t oldest = oldest_last_visit(&economy->ledgers) * atlas->timetable.ticks_per_step;
    orr_economy_stats stats = {.ports = ports,
                               .traders = economy_trader_count(economy),
                               .stock_cap = atlas->tariff.curve.cap / STOCK_UNIT,
                               .price_dispersion = dispersion(&sums, goods, ports),
                               .producer_price = mean_price(&sums, ROLE_PRODUCER),
                               .consumer_price = mean_price(&sums, ROLE_CONSUMER),
                               .pinned_share = sums.pinned / ports / goods,
                               .longest_unvisited = (uint64_t)(tick - oldest)};
    for (uint32_t group = 0; group < atlas->rules->traders.groups.count; group++)
        stats.trips += economy->tallies[group].of[COUNT_TRIPS];
    return stats;
}

void economy_good_stats(const Economy *economy, int64_t tick, orr_good_stats *stats) {
    const Atlas *atlas = economy->atlas;
    const uint32_t ports = atlas->ports.count;
    const PriceSums sums = sum_prices(&economy->markets, tick);
    for (uint32_t good = 0; good < atlas->tariff.goods; good++)
        stats[good] = (orr_good_stats){.good = good + 1,
                                       .mean_price = atlas->rules->goods.items[good].price *
                                                     sums.prices[good] / ports,
                                       .dispersion = deviation(&sums, good, ports),
                                       .stock = sums.stocks[good] / STOCK_UNIT};
}

static int64_t capped(uint64_t total) {
    return CLAMP((int64_t)total, -MAX_EXACT, MAX_EXACT);
}

orr_group_stats economy_group_stats(const Economy *economy, uint32_t group) {
    const uint64_t *count = economy->tallies[group].of;
    orr_group_stats stats = {.group = group + 1,
                             .profit = capped(count[COUNT_PROFIT]),
                             .dividends = capped(count[COUNT_DIVIDENDS]),
                             .trips = count[COUNT_TRIPS],
                             .deliveries = count[COUNT_DELIVERIES],
                             .losing_trades = count[COUNT_LOSING_TRADES],
                             .volume = count[COUNT_VOLUME],
                             .crossings = count[COUNT_CROSSINGS],
                             .exposure = (double)count[COUNT_EXPOSURE] / DANGER_SCALE,
                             .delayed = count[COUNT_DELAYED],
                             .cargo_lost = count[COUNT_CARGO_LOST],
                             .destroyed = count[COUNT_DESTROYED],
                             .bankrupt = count[COUNT_BANKRUPT],
                             .trading_losses = capped(count[COUNT_TRADING_LOSSES]),
                             .cargo_losses = capped(count[COUNT_CARGO_LOSSES]),
                             .wreck_losses = capped(count[COUNT_WRECK_LOSSES]),
                             .purchases = count[COUNT_PURCHASES],
                             .news_ticks = count[COUNT_NEWS_STEPS] *
                                           (uint64_t)economy->atlas->timetable.ticks_per_step};
    const Traders *traders = &economy->traders;
    for (uint32_t slot = 0; slot < traders->slots; slot++) {
        if (slot_is_vacant(traders, slot) || traders->items[slot].plan.group != group) continue;
        stats.traders++;
        stats.credits = MIN(stats.credits + traders->items[slot].credits, MAX_EXACT);
    }
    return stats;
}
