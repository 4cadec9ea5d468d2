#include "intel/best_trades.h"

#include "intel/ways.h"

// A usable port with known prices.
typedef struct Stall {
    uint32_t port;
    Terms terms;
    PriceReport report;
} Stall;

// One system's stalls. Each system is looked up once, however many ways lead to it.
typedef struct Bazaar {
    uint32_t system, first, end;
} Bazaar;

typedef struct Finder {
    const TradeQuery *query;
    const Atlas *atlas;
    const Allocator *allocator;
    BestTrades *best;
    Table bazaars;
    Stall *stalls;
    uint32_t stall_count, stall_capacity;
    Ways approaches, hauls;
} Finder;

// One pair of ports, and the ways to the first and on to the second.
typedef struct Errand {
    const Stall *from, *to;
    const Way *approach, *haul;
    double approach_seconds, seconds;
} Errand;

int64_t affordable_units(const Tariff *tariff, uint32_t good, int32_t stock, double spread,
                         int64_t wanted, int64_t credits) {
    int64_t enough = 0, too_many = MIN(wanted, stock / STOCK_UNIT) + 1;
    for (int64_t units = too_many - 1; units > enough; units = (enough + too_many) / 2)
        if (tariff_cost(tariff, good, stock, units, spread) <= credits)
            enough = units;
        else
            too_many = units;
    return enough;
}

static bool find_bazaar(Finder *finder, uint32_t system, Bazaar *bazaar) {
    const Bazaar *known = table_find(&finder->bazaars, system);
    *bazaar = known ? *known : (Bazaar){system, finder->stall_count, 0};
    if (known) return true;
    if (!table_reserve(&finder->bazaars, finder->allocator, finder->bazaars.count + 1ULL) ||
        !memory_reserve(finder->allocator, &finder->stalls, &finder->stall_capacity,
                        finder->stall_count + (uint64_t)MAX_SITES, sizeof(Stall)))
        return false;
    const uint32_t *first = finder->atlas->ports.first;
    for (uint32_t port = first[system]; port < first[system + 1]; port++) {
        Stall *stall = &finder->stalls[finder->stall_count];
        if (!knowledge_report(finder->query->knowledge, port, &stall->report)) continue;
        stall->port = port;
        stall->terms = finder->query->terms(finder->query->context, port);
        finder->stall_count += stall->terms.usable;
    }
    bazaar->end = finder->stall_count;
    *(Bazaar *)table_put(&finder->bazaars, system) = *bazaar;
    return true;
}

static bool is_better(const orr_trade *a, const orr_trade *b) {
    if (a->rate != b->rate) return a->rate > b->rate;
    if (a->from != b->from) return a->from < b->from;
    return a->to != b->to ? a->to < b->to : a->good < b->good;
}

static void rank(BestTrades *best, const orr_trade *trade) {
    if (best->count == best->most && !is_better(trade, &best->items[best->count - 1])) return;
    best->count += best->count < best->most;
    orr_trade *place = &best->items[best->count - 1];
    for (; place > best->items && is_better(trade, place - 1); place--) *place = place[-1];
    *place = *trade;
}

static void describe(const Finder *finder, const Errand *errand, orr_trade *trade) {
    const int64_t now = finder->query->knowledge->now.tick;
    trade->from = port_id(&finder->atlas->ports, errand->from->port);
    trade->from_system = system_id(errand->approach->system);
    trade->to = port_id(&finder->atlas->ports, errand->to->port);
    trade->to_system = system_id(errand->haul->system);
    trade->discovered = errand->from->terms.discovered && errand->to->terms.discovered;
    trade->jumps = errand->haul->jumps;
    trade->approach_jumps = errand->approach->jumps;
    trade->seconds = errand->seconds;
    trade->approach_seconds = errand->approach_seconds;
    trade->danger = danger_of(errand->haul->danger);
    trade->from_age = (uint64_t)(now - errand->from->report.tick);
    trade->to_age = (uint64_t)(now - errand->to->report.tick);
}

// `markup` is what the first unit is expected to fetch over what it costs. Each further unit moves
// both prices, and the best amount is where they meet.
static void price_cargo(Finder *finder, const Errand *errand, uint32_t good, double markup) {
    const TradeQuery *query = finder->query;
    const Tariff *tariff = &finder->atlas->tariff;
    const Stall *from = errand->from, *to = errand->to;
    const int32_t supply =
        knowledge_stock(query->knowledge, from->port, good, report_price(&from->report, good));
    const int32_t glut =
        knowledge_stock(query->knowledge, to->port, good, report_price(&to->report, good));
    const int64_t paying = (int64_t)(maths_log(markup) / (2 * tariff->slope * STOCK_UNIT) + 0.5);
    orr_trade trade = {.good = good + 1};
    trade.amount = affordable_units(tariff, good, supply, from->terms.spread,
                                    MIN(paying, query->room), query->credits);
    trade.cost = tariff_cost(tariff, good, supply, trade.amount, from->terms.spread);
    trade.proceeds = tariff_proceeds(tariff, good, glut, trade.amount, to->terms.spread);
    const double profit = (double)trade.proceeds * errand->haul->safe_chance - (double)trade.cost;
    if (profit <= 0) return;
    trade.rate = profit / (errand->approach_seconds + errand->seconds);
    describe(finder, errand, &trade);
    rank(finder->best, &trade);
}

// Most cargoes couldn't make the list even if every unit paid as the first does.
static void weigh_errand(Finder *finder, const Errand *errand) {
    const TradeQuery *query = finder->query;
    const BestTrades *best = finder->best;
    const double rate_to_beat = best->count == best->most ? best->items[best->count - 1].rate : 0;
    const double profit_to_beat = rate_to_beat * (errand->approach_seconds + errand->seconds);
    const double kept = (1 - errand->to->terms.spread) * errand->haul->safe_chance;
    for (uint32_t good = query->first_good; good < query->end_good; good++) {
        const double ask =
            report_price(&errand->from->report, good) * (1 + errand->from->terms.spread);
        const double bid = report_price(&errand->to->report, good) * kept;
        if (bid <= ask) continue;
        const double base = finder->atlas->rules->goods.items[good].price;
        const double units = MIN((double)query->room * base, (double)query->credits / ask);
        if (units * (bid - ask) >= profit_to_beat) price_cargo(finder, errand, good, bid / ask);
    }
}

// There is a flight in each system on a way, the first and the last included.
static double way_seconds(const Finder *finder, const Way *way) {
    const double flight = finder->atlas->rules->trade.typical_flight / finder->query->speed;
    return way->seconds + (way->jumps + 1) * flight;
}

static void weigh_pairs(Finder *finder, Errand errand, Bazaar sellers, Bazaar buyers) {
    const TradeQuery *query = finder->query;
    errand.seconds = way_seconds(finder, errand.haul);
    for (uint32_t i = sellers.first; i < sellers.end; i++) {
        errand.from = &finder->stalls[i];
        if (!choice_allows(query->from, errand.from->port)) continue;
        const bool docked = errand.from->port == query->knowledge->vantage.port;
        errand.approach_seconds = docked ? 0 : way_seconds(finder, errand.approach);
        for (uint32_t j = buyers.first; j < buyers.end; j++) {
            errand.to = &finder->stalls[j];
            if (i != j && choice_allows(query->to, errand.to->port)) weigh_errand(finder, &errand);
        }
    }
}

// A named system is sought at any distance when that takes one search, and not one a seller.
static bool find_ways(const Finder *finder, Ways *ways, uint32_t from, PortChoice goal) {
    const bool unbounded = goal.system != NO_INDEX && finder->query->from.system != NO_INDEX;
    const WayQuery query = {from, goal.system,
                            unbounded ? UINT32_MAX
                                      : (uint32_t)finder->atlas->rules->trade.searched_systems,
                            finder->query->lanes};
    return ways_find(ways, finder->atlas->galaxy, &query, finder->allocator);
}

static bool leads_to(const Way *way, PortChoice choice) {
    return choice.system == NO_INDEX || choice.system == way->system;
}

static bool weigh_hauls(Finder *finder, const Way *approach) {
    Bazaar sellers, buyers;
    if (!find_bazaar(finder, approach->system, &sellers)) return false;
    if (sellers.first == sellers.end) return true;
    if (!find_ways(finder, &finder->hauls, approach->system, finder->query->to)) return false;
    for (uint32_t i = 0; i < finder->hauls.count; i++) {
        const Way *haul = &finder->hauls.items[i];
        if (!leads_to(haul, finder->query->to)) continue;
        if (!find_bazaar(finder, haul->system, &buyers)) return false;
        weigh_pairs(finder, (Errand){.approach = approach, .haul = haul}, sellers, buyers);
    }
    return true;
}

bool best_trades_find(BestTrades *best, const TradeQuery *query, const Allocator *allocator) {
    Finder finder = {.query = query,
                     .atlas = query->knowledge->economy->atlas,
                     .allocator = allocator,
                     .best = best,
                     .bazaars = {.record_size = sizeof(Bazaar)}};
    bool found = find_ways(&finder, &finder.approaches, query->system, query->from);
    for (uint32_t i = 0; found && i < finder.approaches.count; i++)
        if (leads_to(&finder.approaches.items[i], query->from))
            found = weigh_hauls(&finder, &finder.approaches.items[i]);
    table_free(&finder.bazaars, allocator);
    memory_release(allocator, finder.stalls);
    memory_release(allocator, finder.approaches.items);
    memory_release(allocator, finder.hauls.items);
    return found;
}
