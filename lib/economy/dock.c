#include "economy/dock.h"

#include "economy/planner.h"
#include "economy/plans.h"
#include "economy/warming.h"
#include "economy/watching.h"

static void tally_fate(Tally *tally, const Fate *fate) {
    tally->of[COUNT_TRIPS]++;
    tally->of[COUNT_CROSSINGS] += fate->crossings;
    tally->of[COUNT_EXPOSURE] += fate->exposure;
    tally->of[COUNT_DELAYED] += count_bits(fate->delayed);
    tally->of[COUNT_CARGO_LOST] += count_bits(fate->lost);
    tally->of[COUNT_DESTROYED] += fate->destroyed;
}

static void replace_trader(Trader *trader, const TraderRules *rules) {
    trader->generation = next_generation(trader->generation);
    trader->trip = 0;
    trader->credits = rules->credits;
}

// Records the trade that has just been made, of which `deal` has the side, good and amounts.
static void meter_deal(const Visit *visit, orr_trade_record deal) {
    Economy *economy = visit->economy;
    deal.tick = (uint64_t)visit->now->tick;
    deal.ship = trader_id(&economy->traders, visit->slot);
    deal.group = visit->trader->plan.group + 1U;
    deal.stock = (double)*stock_of(visit->shelves, deal.good - 1) / STOCK_UNIT;
    meter_note_deal(&economy->meter, economy->atlas, visit->port, deal);
}

static void meter_trip(const Visit *visit) {
    Economy *economy = visit->economy;
    const Trader *trader = visit->trader;
    FiledPlan filed;
    if (trader->fate.crossings &&
        plan_recall(&filed, economy, &visit->worker->surveyor, &trader->plan))
        meter_note_route(&economy->meter, economy->atlas->galaxy, filed.survey.routes,
                         filed.tree.branches[trader->fate.branch].route, trader);
}

// Returns the proceeds.
static int64_t sell_cargo(const Visit *visit, Tally *tally, uint16_t quantity) {
    const Atlas *atlas = visit->economy->atlas;
    const uint32_t good = visit->trader->plan.good;
    int32_t *stock = stock_of(visit->shelves, good);
    const int64_t proceeds =
        tariff_proceeds(&atlas->tariff, good, *stock, quantity, atlas->rules->markets.spread);
    stock_add(stock, &atlas->tariff, quantity);
    tally->of[COUNT_DELIVERIES]++;
    tally->of[COUNT_VOLUME] += quantity;
    if (proceeds < visit->trader->cargo_cost) {
        tally->of[COUNT_LOSING_TRADES]++;
        tally->of[COUNT_TRADING_LOSSES] += (uint64_t)(visit->trader->cargo_cost - proceeds);
    }
    if (visit->economy->meter.on)
        meter_deal(visit, (orr_trade_record){.side = ORR_SIDE_SELL,
                                             .good = good + 1,
                                             .amount = quantity,
                                             .total = proceeds});
    return proceeds;
}

// Upkeep is rounded at fixed times, not per trip, so that no fraction is lost.
static int64_t upkeep_between(const Economy *economy, Step from, Step to) {
    return (int64_t)((to * economy->upkeep >> UPKEEP_FRACTION_BITS) -
                     (from * economy->upkeep >> UPKEEP_FRACTION_BITS));
}

static void settle_accounts(const Visit *visit, Tally *tally, int64_t proceeds) {
    const TraderRules *rules = &visit->economy->atlas->rules->traders;
    Trader *trader = visit->trader;
    const int64_t income =
        proceeds - upkeep_between(visit->economy, trader->plan.filed, visit->now->step);
    const int64_t credits = MIN(trader->credits + income, MAX_EXACT);
    const int64_t surplus = MAX(credits - rules->dividend_above, 0);
    const int64_t dividend = (int64_t)((double)surplus * rules->dividend_share);
    trader->credits = credits - dividend;
    tally->of[COUNT_PROFIT] += (uint64_t)(income - trader->cargo_cost);
    tally->of[COUNT_DIVIDENDS] += (uint64_t)dividend;
    if (trader->credits >= rules->bankrupt_below) return;
    tally->of[COUNT_BANKRUPT]++;
    replace_trader(trader, rules);
}

static void end_trip(const Visit *visit) {
    Trader *trader = visit->trader;
    const Plan *plan = &trader->plan;
    Tally *tally = &visit->worker->tallies[trader->plan.group];
    tally_fate(tally, &trader->fate);
    if (visit->economy->meter.on & ORR_METER_FLOWS) meter_trip(visit);
    *pending_of(visit->shelves, plan->good) -= plan->expected;
    trader->trip++;
    if (trader->fate.destroyed) {
        tally->of[COUNT_PROFIT] -= (uint64_t)trader->cargo_cost;
        tally->of[COUNT_WRECK_LOSSES] += (uint64_t)(trader->credits + trader->cargo_cost);
        replace_trader(trader, &visit->economy->atlas->rules->traders);
        return;
    }
    if (trader->fate.lost) tally->of[COUNT_CARGO_LOSSES] += (uint64_t)trader->cargo_cost;
    const uint16_t quantity = trader->fate.lost ? 0 : plan->quantity;
    ledger_record(&visit->economy->ledgers, visit->port,
                  (Arrival){visit->slot, trader->generation, visit->now->step, quantity,
                            quantity ? plan->good : 0});
    settle_accounts(visit, tally, quantity ? sell_cargo(visit, tally, quantity) : 0);
}

// The planner only estimates the cost, so the load shrinks until the trader can pay for it.
static uint16_t buy_cargo(const Visit *visit, const Decision *decision) {
    const Atlas *atlas = visit->economy->atlas;
    Trader *trader = visit->trader;
    int32_t *stock = stock_of(visit->shelves, decision->good);
    int64_t quantity = decision->quantity, cost;
    while ((cost = tariff_cost(&atlas->tariff, decision->good, *stock, quantity,
                               atlas->rules->markets.spread)) > trader->credits)
        quantity = quantity * trader->credits / cost;
    stock_add(stock, &atlas->tariff, -quantity);
    trader->credits -= cost;
    trader->cargo_cost = cost;
    return (uint16_t)quantity;
}

// Fixes a plan's outcome, and queues its end. Returns whether it needs a page in the logbook.
static bool file_plan(const Visit *visit, Step now, uint32_t prospect, uint32_t good,
                      uint16_t quantity) {
    const Atlas *atlas = visit->economy->atlas;
    Trader *trader = visit->trader;
    BranchTree tree;
    branch_tree_grow(&tree, atlas, &visit->survey, visit->port, prospect,
                     atlas->rules->traders.groups.items[trader->plan.group].caution);
    trader->plan = (Plan){.origin = visit->port,
                          .destination = prospect_port(&visit->survey, prospect),
                          .filed = now,
                          .expected = (int32_t)(quantity * STOCK_UNIT * tree.chance),
                          .quantity = quantity,
                          .good = (uint8_t)good,
                          .group = trader->plan.group};
    const Step steps = fate_draw(&trader->fate, atlas, &visit->survey, &tree, visit->key);
    visit->economy->traders.dues[visit->slot] = (Due){now + steps, tree.branches->route->system};
    Logbook *logbook = &visit->economy->logbook;
    if (trader->page) logbook_write(logbook, trader, now + steps, now + tree.latest);
    return !trader->page && logbook_wants(logbook, visit->slot, visit->survey.routes,
                                          tree.branches[trader->fate.branch].route);
}

static void post_departure(const Visit *visit, uint32_t prospect) {
    const Plan *plan = &visit->trader->plan;
    const Step until = plan->filed + visit->economy->atlas->timetable.board_memory;
    board_post(
        &visit->economy->boards[visit->system],
        (Departure){plan->destination, until, plan->quantity, (uint16_t)prospect, plan->good});
}

static void note_purchase(const Visit *visit, uint32_t prospect) {
    const Economy *economy = visit->economy;
    const Timetable *timetable = &economy->atlas->timetable;
    const Plan *plan = &visit->trader->plan;
    const uint32_t hops = visit->survey.prospects[prospect / BATCH].hops[prospect % BATCH];
    const Step age = news_age(economy->lags[plan->group][hops], visit->now) * timetable->epoch +
                     visit->now->phase;
    Tally *tally = &visit->worker->tallies[plan->group];
    tally->of[COUNT_PURCHASES]++;
    tally->of[COUNT_NEWS_STEPS] += age;
    if (economy->meter.on)
        meter_deal(visit, (orr_trade_record){.side = ORR_SIDE_BUY,
                                             .good = plan->good + 1U,
                                             .amount = plan->quantity,
                                             .total = visit->trader->cargo_cost,
                                             .destination =
                                                 port_id(&economy->atlas->ports, plan->destination),
                                             .news_ticks = tick_of_step(timetable, age)});
}

void expect_trader(Economy *economy, uint32_t slot, uint32_t epoch) {
    const Plan *plan = &economy->traders.items[slot].plan;
    inbound_join(&economy->traders, slot);
    if (plan->quantity)
        news_expect(&economy->news, plan->destination, plan->good, plan->expected, epoch);
}

static void announce(const Visit *visit, bool needs_page) {
    Worker *worker = visit->worker;
    const uint32_t system = visit->economy->traders.dues[visit->slot].system;
    uint64_t deferred = needs_page ? DEFER_PAGE : 0;
    if (system >= worker->first_system && system < worker->end_system)
        expect_trader(visit->economy, visit->slot, visit->now->epoch);
    else
        deferred |= DEFER_ARRIVAL;
    if (deferred) worker->deferred[worker->deferred_count++] = deferred | visit->slot;
}

static void prepare_to_plan(Visit *visit, Step now) {
    const Trader *trader = visit->trader;
    visit->key =
        trip_key(visit->economy->history_key, visit->slot, trader->generation, trader->trip);
    visit->survey = economy_survey(visit->economy, &visit->worker->surveyor, visit->system, now);
}

void dock_trader(Economy *economy, Worker *worker, uint32_t slot, const Moment *now,
                 uint32_t news_slot) {
    Trader *trader = &economy->traders.items[slot];
    Visit visit = {.economy = economy,
                   .worker = worker,
                   .now = now,
                   .news_slot = news_slot,
                   .slot = slot,
                   .system = economy->atlas->ports.items[trader->plan.destination].system,
                   .port = trader->plan.destination,
                   .trader = trader,
                   .shelves = news_open_market(&economy->news, trader->plan.destination, now)};
    inbound_leave(&economy->traders, slot);
    end_trip(&visit);
    prepare_to_plan(&visit, now->step);
    board_forget(&economy->boards[visit.system], now->step);
    const Decision decision = planner_choose(&visit);
    warm_destination(economy, &visit.survey, decision.prospect, decision.good);
    const uint16_t quantity = buy_cargo(&visit, &decision);
    const bool needs_page =
        file_plan(&visit, now->step, decision.prospect, decision.good, quantity);
    if (quantity) {
        post_departure(&visit, decision.prospect);
        note_purchase(&visit, decision.prospect);
    }
    announce(&visit, needs_page);
}

void launch_trader(Economy *economy, uint32_t slot, uint32_t group, uint32_t port, Step now) {
    const Ports *ports = &economy->atlas->ports;
    Trader *trader = &economy->traders.items[slot];
    *trader = (Trader){.credits = economy->atlas->rules->traders.credits,
                       .generation = trader->generation,
                       .plan.group = (uint8_t)group,
                       .page = trader->page};
    Visit visit = {.economy = economy,
                   .worker = economy->workers,
                   .slot = slot,
                   .system = ports->items[port].system,
                   .port = port,
                   .trader = trader};
    prepare_to_plan(&visit, now);
    const bool needs_page = file_plan(&visit, now, port_stop(ports, visit.system, port), 0, 0);
    inbound_join(&economy->traders, slot);
    if (needs_page) economy_open_page(economy, slot);
}
