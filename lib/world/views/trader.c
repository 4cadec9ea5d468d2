// The host's views of traders and their plans.
#include "economy/plans.h"
#include "economy/stats.h"
#include "world/lookup/economy.h"
#include "world/spec/topics.h"

static const RowType group_row = ROW_TYPE(
    orr_group_stats,
    COLUMN(orr_group_stats, group, ITEM, "The group.", .catalog = ORR_CATALOG_TRADER_GROUPS,
           .required = true),
    COLUMN(orr_group_stats, traders, U32, "Its number of traders."),
    COLUMN(orr_group_stats, credits, I64, "What they hold now."),
    COLUMN(orr_group_stats, profit, I64, "Their sales, less what the cargo cost and upkeep."),
    COLUMN(orr_group_stats, dividends, I64, "What they have paid out."),
    COLUMN(orr_group_stats, trips, U64, "The trips that have ended, in any way."),
    COLUMN(orr_group_stats, deliveries, U64, "The trips that ended in a sale."),
    COLUMN(orr_group_stats, losing_trades, U64, "The sales that paid less than the cargo cost."),
    COLUMN(orr_group_stats, volume, U64, "The units sold."),
    COLUMN(orr_group_stats, crossings, U64, "The lanes entered."),
    COLUMN(orr_group_stats, exposure, REAL, "The sum of those lanes' dangers."),
    COLUMN(orr_group_stats, delayed, U64, "The crossings that were delayed."),
    COLUMN(orr_group_stats, cargo_lost, U64, "The crossings that emptied the hold, full or not."),
    COLUMN(orr_group_stats, destroyed, U64, "The crossings that destroyed the ship."),
    COLUMN(orr_group_stats, bankrupt, U64, "The traders replaced for lack of credits."),
    COLUMN(orr_group_stats, trading_losses, I64, "What the losing trades fell short by."),
    COLUMN(orr_group_stats, cargo_losses, I64, "What the lost cargoes had cost."),
    COLUMN(orr_group_stats, wreck_losses, I64,
           "The credits aboard destroyed ships, and what their cargoes cost."),
    COLUMN(orr_group_stats, purchases, U64, "The cargoes bought."),
    COLUMN(orr_group_stats, news_ticks, U64,
           "The summed ages of the bulletins that they were bought on."));

static orr_status fill_groups(const View *view) {
    const World *world = view->world;
    for (uint32_t group = 0; world->economy && group < world->rules->traders.groups.count;
         group++) {
        const orr_group_stats row = economy_group_stats(world->economy, group);
        EMIT(view->rows, row);
    }
    return ORR_OK;
}

typedef void (*PlanEmitter)(const View *view, uint32_t slot, const FiledPlan *filed);

// Hands over the plan of the query's target, or of every trader if it has none.
static orr_status each_plan(const View *view, PlanEmitter emit) {
    const Economy *economy = view->world->economy;
    uint32_t first = 0, end = economy->traders.slots;
    if (view->query->target) {
        TRY(find_trader(economy, view->query->target, &first, view->error));
        end = first + 1;
    }
    Surveyor *surveyor = surveyor_take(economy, &view->world->host.allocator);
    if (!surveyor) return OUT_OF_MEMORY(view->error, "reading plans");
    for (uint32_t slot = first; slot < end; slot++) {
        FiledPlan filed;
        if (!slot_is_vacant(&economy->traders, slot) &&
            plan_recall(&filed, economy, surveyor, &economy->traders.items[slot].plan))
            emit(view, slot, &filed);
    }
    memory_release(&view->world->host.allocator, surveyor);
    return ORR_OK;
}

static const Choices trip_outcome_choices =
    CHOICES(orr_trip_outcome, {ORR_OUTCOME_SAFE, "safe"}, {ORR_OUTCOME_CARGO_LOST, "cargo_lost"},
            {ORR_OUTCOME_DESTROYED, "destroyed"});

static const RowType trader_row = ROW_TYPE(
    orr_trader, COLUMN(orr_trader, id, ID, "The trader."),
    COLUMN(orr_trader, origin, ID, "The port where it filed its plan."),
    COLUMN(orr_trader, destination, ID, "The port that it is bound for."),
    COLUMN(orr_trader, filed, U64, "The tick at which it filed."),
    COLUMN(orr_trader, earliest, U64, "The first tick of its arrival window."),
    COLUMN(orr_trader, latest, U64, "The last."),
    COLUMN(orr_trader, ends, U64, "The tick at which the trip will really end."),
    COLUMN(orr_trader, credits, I64, "What it holds."),
    COLUMN(orr_trader, amount, I64, "The units that it carries."),
    COLUMN(orr_trader, probability, REAL, "The chance, as filed, that its cargo arrives."),
    COLUMN(orr_trader, trip, U32, "The trips that it has finished."),
    COLUMN(orr_trader, good, ITEM, "What it carries.", .catalog = ORR_CATALOG_GOODS),
    COLUMN(orr_trader, outcome, ENUM, "What awaits it.", .choices = &trip_outcome_choices,
           .required = true),
    COLUMN(orr_trader, group, ITEM, "Its group.", .catalog = ORR_CATALOG_TRADER_GROUPS,
           .required = true),
    COLUMN(orr_trader, faction, ITEM, "Its faction.", .catalog = ORR_CATALOG_FACTIONS),
    PADDING(orr_trader, reserved), COLUMN(orr_trader, name, TEXT, "The ship's display name."),
    COLUMN(orr_trader, pilot, TEXT, "Its pilot's."));

static uint32_t outcome_of(const Fate *fate) {
    if (fate->destroyed) return ORR_OUTCOME_DESTROYED;
    return fate->lost ? ORR_OUTCOME_CARGO_LOST : ORR_OUTCOME_SAFE;
}

static void emit_trader(const View *view, uint32_t slot, const FiledPlan *filed) {
    const Economy *economy = view->world->economy;
    const Atlas *atlas = economy->atlas;
    const Trader *trader = &economy->traders.items[slot];
    const Plan *plan = &trader->plan;
    orr_trader row = {.id = trader_id(&economy->traders, slot),
                      .origin = port_id(&atlas->ports, plan->origin),
                      .destination = port_id(&atlas->ports, plan->destination),
                      .filed = tick_of_step(&atlas->timetable, plan->filed),
                      .earliest =
                          tick_of_step(&atlas->timetable, plan->filed + filed->tree.earliest),
                      .latest = tick_of_step(&atlas->timetable, plan->filed + filed->tree.latest),
                      .ends = tick_of_step(&atlas->timetable, economy->traders.dues[slot].step),
                      .credits = trader->credits,
                      .probability = filed->tree.chance,
                      .trip = trader->trip,
                      .good = plan->quantity ? plan->good + 1U : 0,
                      .amount = plan->quantity,
                      .outcome = outcome_of(&trader->fate),
                      .group = plan->group + 1U};
    row.faction = name_trader(economy, row.id, row.name, row.pilot);
    EMIT(view->rows, row);
}

static orr_status fill_traders(const View *view) {
    return each_plan(view, emit_trader);
}

static const RowType plan_step_row =
    ROW_TYPE(orr_plan_step, COLUMN(orr_plan_step, route, U32, "The route, from 1."),
             COLUMN(orr_plan_step, taken, BOOL, "Whether it is the route really taken."),
             COLUMN(orr_plan_step, probability, REAL, "The route's chance of being taken."),
             COLUMN(orr_plan_step, system, ID, "The system."),
             COLUMN(orr_plan_step, lane, ID, "The lane that leads into it, or 0 at the start."),
             COLUMN(orr_plan_step, danger, REAL, "That lane's danger when the plan was filed."));

static void emit_steps(const View *view, const TradeRoute *routes, const TradeRoute *last,
                       orr_plan_step row) {
    const TradeRoute *path[MAX_RANGE + 1] = {routes};
    for (const TradeRoute *route = last; route->lanes; route = &routes[route->shorter])
        path[route->lanes] = route;
    for (uint32_t lanes = 0; lanes <= last->lanes; lanes++) {
        const TradeRoute *route = path[lanes];
        const Link *links = galaxy_links(view->world->galaxy, route->system);
        row.system = system_id(route->system);
        row.lane = lanes ? lane_id(links[route->entry_gate].lane) : 0;
        row.danger = danger_of(route->last_danger);
        EMIT(view->rows, row);
    }
}

static void emit_plan(const View *view, uint32_t slot, const FiledPlan *filed) {
    const uint32_t taken = view->world->economy->traders.items[slot].fate.branch;
    for (uint32_t i = 0; i < filed->tree.count; i++) {
        const Branch *branch = &filed->tree.branches[i];
        emit_steps(view, filed->survey.routes, branch->route,
                   (orr_plan_step){
                       .route = i + 1, .taken = i == taken, .probability = branch->probability});
    }
}

static orr_status fill_plan(const View *view) {
    return each_plan(view, emit_plan);
}

const ViewSpec trader_views[] = {
    {METHOD(ORR_INSPECT_GROUPS, "inspect.groups",
            "What each group of traders has done. With the economy off, there are none."),
     .row = &group_row, .fill = fill_groups},
    {METHOD(ORR_INSPECT_TRADERS, "inspect.traders", "Traders, and how their trips will end.",
            .module = MODULE_ECONOMY,
            .parameters = FIELDS(QUERY("trader", target, ID, "The trader, or else all."))),
     .row = &trader_row, .fill = fill_traders},
    {METHOD(ORR_INSPECT_PLAN, "inspect.plan", "The routes in a trader's plan, system by system.",
            .module = MODULE_ECONOMY,
            .parameters = FIELDS(QUERY("trader", target, ID, "The trader.", .required = true))),
     .row = &plan_step_row, .fill = fill_plan},
    END_OF_SPECS,
};
