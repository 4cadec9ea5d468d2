// The host's measures of the economy.
#include "economy/stats.h"
#include "economy/wealth.h"
#include "world/spec/topics.h"
#include "world/state/meters.h"

#define GOOD(Struct) COLUMN(Struct, good, ITEM, "The good.", .catalog = ORR_CATALOG_GOODS)

static const RowType wealth_row = ROW_TYPE(orr_wealth, COLUMN(orr_wealth, total, I64, "The sum."),
                                           COLUMN(orr_wealth, least, I64, "The poorest trader's."),
                                           COLUMN(orr_wealth, most, I64, "The richest trader's."),
                                           COLUMN(orr_wealth, median, REAL, "The median."),
                                           COLUMN(orr_wealth, gini, REAL, "The Gini coefficient."));

static orr_status fill_wealth(const View *view) {
    const World *world = view->world;
    orr_wealth row = {0};
    if (world->economy && rows_wanted(view->rows) &&
        !economy_wealth(world->economy, view->query->item - 1, &world->host.allocator, &row))
        return OUT_OF_MEMORY(view->error, "ranking the traders");
    EMIT(view->rows, row);
    return ORR_OK;
}

static const RowType good_row =
    ROW_TYPE(orr_good_stats, GOOD(orr_good_stats), PADDING(orr_good_stats, reserved),
             COLUMN(orr_good_stats, mean_price, REAL, "The mean price, without the spread."),
             COLUMN(orr_good_stats, dispersion, REAL, "The standard deviation of its log price."),
             COLUMN(orr_good_stats, stock, REAL, "The units in stock."));

static orr_status fill_goods(const View *view) {
    const World *world = view->world;
    if (!world->economy) return ORR_OK;
    orr_good_stats rows[MAX_GOODS];
    economy_good_stats(world->economy, world->tick, rows);
    for (uint32_t good = 0; good < world->rules->goods.count; good++) EMIT(view->rows, rows[good]);
    return ORR_OK;
}

static const RowType traffic_row = ROW_TYPE(
    orr_traffic, COLUMN(orr_traffic, lane, ID, "The lane."),
    COLUMN(orr_traffic, a, ID, "The system at one end."),
    COLUMN(orr_traffic, b, ID, "The system at the other."),
    COLUMN(orr_traffic, crossings, U64, "The traders that entered it, on trips that have ended."),
    COLUMN(orr_traffic, cargo, U64, "The units that they carried into it."),
    COLUMN(orr_traffic, delayed, U64, "Those that it delayed."),
    COLUMN(orr_traffic, cargo_lost, U64, "Those whose hold it emptied, full or not."),
    COLUMN(orr_traffic, destroyed, U64, "Those that it destroyed."));

static orr_status fill_traffic(const View *view) {
    const Galaxy *galaxy = view->world->galaxy;
    if (!is_metering(view->world, ORR_METER_FLOWS)) return ORR_OK;
    for (uint32_t lane = 0; lane < galaxy->lane_count; lane++) {
        const LaneFlow *flow = &view->world->economy->meter.lanes[lane];
        const orr_traffic row = {.lane = lane_id(lane),
                                 .a = system_id(galaxy->lanes[lane].a),
                                 .b = system_id(galaxy->lanes[lane].b),
                                 .crossings = flow->crossings,
                                 .cargo = flow->cargo,
                                 .delayed = flow->delayed,
                                 .cargo_lost = flow->cargo_lost,
                                 .destroyed = flow->destroyed};
        EMIT(view->rows, row);
    }
    return ORR_OK;
}

static const RowType turnover_row =
    ROW_TYPE(orr_turnover, COLUMN(orr_turnover, port, ID, "The port."), GOOD(orr_turnover),
             PADDING(orr_turnover, reserved),
             COLUMN(orr_turnover, bought, U64, "The units that ships have bought."),
             COLUMN(orr_turnover, sold, U64, "The units that ships have sold."),
             COLUMN(orr_turnover, paid, I64, "The credits that ships have paid."),
             COLUMN(orr_turnover, earned, I64, "The credits that ships have been paid."));

static orr_status fill_turnover(const View *view) {
    if (!is_metering(view->world, ORR_METER_FLOWS)) return ORR_OK;
    const Atlas *atlas = view->world->economy->atlas;
    const MarketFlow *flow = view->world->economy->meter.markets;
    for (uint32_t port = 0; port < atlas->ports.count; port++)
        for (uint32_t good = 1; good <= atlas->tariff.goods; good++, flow++) {
            const orr_turnover row = {.port = port_id(&atlas->ports, port),
                                      .good = good,
                                      .bought = flow->units[0],
                                      .sold = flow->units[1],
                                      .paid = (int64_t)MIN(flow->credits[0], MAX_EXACT),
                                      .earned = (int64_t)MIN(flow->credits[1], MAX_EXACT)};
            EMIT(view->rows, row);
        }
    return ORR_OK;
}

static const Choices side_choices =
    CHOICES(orr_trade_side, {ORR_SIDE_BUY, "buy"}, {ORR_SIDE_SELL, "sell"});

static const RowType deal_row =
    ROW_TYPE(orr_trade_record, COLUMN(orr_trade_record, tick, U64, "When it was made."),
             COLUMN(orr_trade_record, port, ID, "Where."),
             COLUMN(orr_trade_record, ship, ID, "The trader, or the player's ship."),
             COLUMN(orr_trade_record, player, U32, "The player, or 0 for a trader."),
             COLUMN(orr_trade_record, group, ITEM, "The trader's group.",
                    .catalog = ORR_CATALOG_TRADER_GROUPS),
             COLUMN(orr_trade_record, side, ENUM, "What the ship does.", .choices = &side_choices),
             GOOD(orr_trade_record), COLUMN(orr_trade_record, amount, I64, "The units."),
             COLUMN(orr_trade_record, total, I64, "The credits, with the spread."),
             COLUMN(orr_trade_record, stock, REAL, "The port's stock afterwards."),
             COLUMN(orr_trade_record, destination, ID,
                    "For a trader's purchase, the port that it means to sell at."),
             COLUMN(orr_trade_record, news_ticks, U64,
                    "For a trader's purchase, the age of that port's bulletin."));

static orr_status fill_trades(const View *view) {
    if (!view->world->economy) return ORR_OK;
    const Meter *meter = &view->world->economy->meter;
    for (uint32_t i = 0; i < meter->deal_count; i++) EMIT(view->rows, meter->deals[i]);
    return ORR_OK;
}

const ViewSpec measure_views[] = {
    {METHOD(ORR_INSPECT_WEALTH, "inspect.wealth",
            "How the traders' credits, plus what their cargoes cost, are spread.",
            .parameters = FIELDS(QUERY("group", item, ITEM, "A group, or else all traders.",
                                       .catalog = ORR_CATALOG_TRADER_GROUPS))),
     .row = &wealth_row, .fill = fill_wealth, .single = true},
    {METHOD(ORR_INSPECT_GOODS, "inspect.goods",
            "Each good over all ports. With the economy off, there are none."),
     .row = &good_row, .fill = fill_goods},
    {METHOD(ORR_INSPECT_TRAFFIC, "inspect.traffic",
            "Each lane's traffic since the meter `flows` was set. Without it, there are none."),
     .row = &traffic_row, .fill = fill_traffic},
    {METHOD(ORR_INSPECT_TURNOVER, "inspect.turnover",
            "The trade in each good at each port since the meter `flows` was set. Without it, "
            "there are none."),
     .row = &turnover_row, .fill = fill_turnover},
    {METHOD(ORR_INSPECT_TRADES, "inspect.trades",
            "Every trade since the meter `trades` was set or the log was cleared, in order."),
     .row = &deal_row, .fill = fill_trades},
    END_OF_SPECS,
};
