// The truth of ports, markets and news: for the host, and for a player at the dock.
#include "economy/stats.h"
#include "world/lookup/economy.h"
#include "world/lookup/map.h"
#include "world/lookup/ship.h"
#include "world/play/quay.h"
#include "world/spec/choices.h"
#include "world/spec/topics.h"

#define GOOD(Struct, ...) COLUMN(Struct, good, ITEM, __VA_ARGS__, .catalog = ORR_CATALOG_GOODS)

static const RowType economy_row =
    ROW_TYPE(orr_economy_stats, COLUMN(orr_economy_stats, ports, U32, "The number of ports."),
             COLUMN(orr_economy_stats, traders, U32, "The number of traders."),
             COLUMN(orr_economy_stats, trips, U64, "The trips that have ended, in any way."),
             COLUMN(orr_economy_stats, stock_cap, I64, "The most that a port holds of a good."),
             COLUMN(orr_economy_stats, price_dispersion, REAL,
                    "The mean over goods of the standard deviation of log price across ports."),
             COLUMN(orr_economy_stats, producer_price, REAL,
                    "The mean price where a good is produced, over its base price."),
             COLUMN(orr_economy_stats, consumer_price, REAL, "The same where it is consumed."),
             COLUMN(orr_economy_stats, pinned_share, REAL,
                    "The share of stocks within one unit of empty or full."),
             COLUMN(orr_economy_stats, longest_unvisited, U64,
                    "The most ticks since any one port last had a trader dock."));

static orr_status fill_economy(const View *view) {
    orr_economy_stats row = {0};
    if (view->world->economy && rows_wanted(view->rows))
        row = economy_stats(view->world->economy, view->world->tick);
    EMIT(view->rows, row);
    return ORR_OK;
}

static const RowType port_row = ROW_TYPE(
    orr_port, COLUMN(orr_port, id, ID, "The port."),
    COLUMN(orr_port, system, ID, "The system it is in."),
    COLUMN(orr_port, ledger_since, U64, "The tick from which on its ledger lacks no arrival."));

static void emit_port(const View *view, uint32_t port) {
    const Economy *economy = view->world->economy;
    const Ports *ports = &economy->atlas->ports;
    const Step since = ledger_complete_since(&economy->ledgers, port);
    const orr_port row = {port_id(ports, port), system_id(ports->items[port].system),
                          tick_of_step(&economy->atlas->timetable, since)};
    EMIT(view->rows, row);
}

static orr_status fill_ports(const View *view) {
    const Economy *economy = view->world->economy;
    const Ports *ports = &economy->atlas->ports;
    uint32_t first = 0, end = ports->count;
    if (view->query->target) {
        uint32_t system;
        TRY(find_system(view->world->galaxy, view->query->target, &system, view->error));
        first = ports->first[system];
        end = ports->first[system + 1];
    }
    for (uint32_t port = first; port < end; port++) emit_port(view, port);
    return ORR_OK;
}

// The port that the host asks about, or where a player is docked.
static orr_status find_visible_port(const View *view, uint32_t *port) {
    if (view->player == NO_INDEX)
        return find_port(view->world->economy, view->query->target, port, view->error);
    const Ship *ship;
    Quay quay;
    TRY(find_viewed_ship(view, &ship));
    TRY(quay_find(view->world, ship, &quay, view->error));
    *port = quay.port;
    return ORR_OK;
}

static orr_status fill_port(const View *view) {
    uint32_t port;
    TRY(find_visible_port(view, &port));
    emit_port(view, port);
    return ORR_OK;
}

static const RowType stock_row =
    ROW_TYPE(orr_stock, COLUMN(orr_stock, port, ID, "The port."),
             GOOD(orr_stock, "The good.", .required = true),
             COLUMN(orr_stock, role, ENUM, "What the port does with it.", .choices = &role_choices),
             COLUMN(orr_stock, stock, REAL, "The units in stock, with the fraction of the next."),
             COLUMN(orr_stock, pending, REAL,
                    "The units on their way, each weighted by its chance of arriving."),
             COLUMN(orr_stock, price, REAL, "The price at that stock, without the spread."));

static void emit_stocks(const View *view, uint32_t port) {
    const Economy *economy = view->world->economy;
    const Tariff *tariff = &economy->atlas->tariff;
    Shelf shelves[MAX_GOODS / BATCH];
    market_read(&economy->markets, port, view->world->tick, shelves);
    for (uint32_t good = 0; good < tariff->goods; good++) {
        const int32_t stock = *stock_of(shelves, good);
        const orr_stock row = {.port = port_id(&economy->atlas->ports, port),
                               .good = good + 1,
                               .role = *role_of(shelves, good),
                               .stock = (double)stock / STOCK_UNIT,
                               .pending = (double)*pending_of(shelves, good) / STOCK_UNIT,
                               .price = tariff->rules->goods.items[good].price *
                                        tariff_relative_price(tariff, stock)};
        EMIT(view->rows, row);
    }
}

static orr_status fill_market(const View *view) {
    const Economy *economy = view->world->economy;
    uint32_t first = 0, end = economy->markets.port_count;
    if (view->query->target) {
        TRY(find_port(economy, view->query->target, &first, view->error));
        end = first + 1;
    }
    for (uint32_t port = first; port < end; port++) emit_stocks(view, port);
    return ORR_OK;
}

static const RowType bulletin_row =
    ROW_TYPE(orr_bulletin, COLUMN(orr_bulletin, port, ID, "The port."),
             COLUMN(orr_bulletin, tick, U64, "When it was published."),
             GOOD(orr_bulletin, "The good.", .required = true), PADDING(orr_bulletin, reserved),
             COLUMN(orr_bulletin, price, REAL,
                    "The price at the stock plus the pending cargo, without the spread."));

static orr_status fill_bulletins(const View *view) {
    const Economy *economy = view->world->economy;
    const Goods *goods = &view->world->rules->goods;
    uint32_t port;
    TRY(find_port(economy, view->query->target, &port, view->error));
    const uint32_t latest = moment_at(&economy->atlas->timetable, view->world->tick).epoch;
    for (uint32_t epoch = news_oldest(&economy->news, latest); epoch <= latest; epoch++) {
        Prices prices[MAX_GOODS / BATCH] = {{{0}}};
        news_read(&economy->news, port, epoch, prices);
        for (uint32_t good = 0; good < goods->count; good++) {
            const orr_bulletin row = {.port = view->query->target,
                                      .tick = (uint64_t)(epoch * economy->news.ticks_per_epoch),
                                      .good = good + 1,
                                      .price = goods->items[good].price *
                                               prices[good / BATCH].of[good % BATCH]};
            EMIT(view->rows, row);
        }
    }
    return ORR_OK;
}

static const RowType arrival_row = ROW_TYPE(
    orr_arrival, COLUMN(orr_arrival, trader, ID, "Who docked."),
    COLUMN(orr_arrival, tick, U64, "When."),
    GOOD(orr_arrival, "What it sold, or none if it came empty."), PADDING(orr_arrival, reserved),
    COLUMN(orr_arrival, amount, I64, "The units that it sold."));

static orr_status fill_ledger(const View *view) {
    const Economy *economy = view->world->economy;
    uint32_t port;
    TRY(find_visible_port(view, &port));
    for (uint32_t entry = 0; entry < ledger_count(&economy->ledgers, port); entry++) {
        const Arrival *arrival = ledger_entry(&economy->ledgers, port, entry);
        const orr_arrival row = {.trader = id_pack(ID_TRADER, arrival->trader, arrival->generation),
                                 .tick = tick_of_step(&economy->atlas->timetable, arrival->step),
                                 .good = arrival->quantity ? arrival->good + 1U : 0,
                                 .amount = arrival->quantity};
        EMIT(view->rows, row);
    }
    return ORR_OK;
}

#define ONE_PORT FIELDS(QUERY("port", target, ID, "The port.", .required = true))

const ViewSpec market_views[] = {
    {METHOD(ORR_INSPECT_ECONOMY, "inspect.economy",
            "Measures of the whole economy. With the economy off, all are 0."),
     .row = &economy_row, .fill = fill_economy, .single = true},
    {METHOD(ORR_INSPECT_PORTS, "inspect.ports", "The ports.", .module = MODULE_ECONOMY,
            .parameters = FIELDS(QUERY("system", target, ID, "The system, or else all."))),
     .row = &port_row, .fill = fill_ports},
    {METHOD(ORR_INSPECT_MARKET, "inspect.market", "True stocks and prices.",
            .module = MODULE_ECONOMY,
            .parameters = FIELDS(QUERY("port", target, ID, "The port, or else all."))),
     .row = &stock_row, .fill = fill_market},
    {METHOD(ORR_INSPECT_BULLETINS, "inspect.bulletins",
            "A port's bulletins that may still be on their way, oldest first.",
            .module = MODULE_ECONOMY, .parameters = ONE_PORT),
     .row = &bulletin_row, .fill = fill_bulletins},
    {METHOD(ORR_INSPECT_LEDGER, "inspect.ledger", "The last ships to dock at a port, oldest first.",
            .module = MODULE_ECONOMY, .parameters = ONE_PORT),
     .row = &arrival_row, .fill = fill_ledger},
    {METHOD(ORR_VIEW_LEDGER, "ledger",
            "The last ships to dock where the ship is docked, oldest first.",
            .module = MODULE_ECONOMY, .parameters = OWN_SHIP),
     .row = &arrival_row, .fill = fill_ledger},
    {METHOD(ORR_VIEW_PORT, "port",
            "The port where the ship is docked, and how far back its ledger goes.",
            .module = MODULE_ECONOMY, .parameters = OWN_SHIP),
     .row = &port_row, .fill = fill_port, .single = true},
    END_OF_SPECS,
};
