#include "logs.h"

#include "io/csv.h"
#include "tables.h"

#include <orrery/study.h>

#include <inttypes.h>
#include <stdlib.h>

#define WHOLE "%" PRIu64 ","
#define SIGNED "%" PRId64 ","
#define REAL "%.17g,"

enum { TRADE_FLUSHES_A_DAY = 24 }; // so that a large world's log stays small in memory

static const char *const headers[LOG_COUNT] = {
    [LOG_PRICES] = "tick,day,port,good,role,stock,pending,price,bought,sold,paid,earned",
    [LOG_TRAFFIC] = "tick,day,lane,a,b,crossings,cargo,delayed,cargo_lost,destroyed",
    [LOG_TRADES] = "tick,day,port,ship,player,group,side,good,amount,total,stock,destination,"
                   "news_ticks"};

static bool takes_samples(const Logs *logs) {
    return logs->files[LOG_SERIES].stream || logs->files[LOG_PRICES].stream ||
           logs->files[LOG_TRAFFIC].stream;
}

Logs logs_plan(const Options *options) {
    const char *const *given = options->text;
    if (given[OPTION_SERIES_EVERY] && !given[OPTION_SERIES] && !given[OPTION_PRICES] &&
        !given[OPTION_TRAFFIC])
        wrong_call("--series-every needs --series, --prices or --traffic");
    return (Logs){.every = options->count[OPTION_SERIES_EVERY],
                  .meters = given[OPTION_FLOWS] ? ORR_METER_FLOWS : 0};
}

void logs_open(Logs *logs, const Options *options) {
    *logs = logs_plan(options);
    for (LogKind kind = 0; kind < LOG_COUNT; kind++)
        if (options->text[OPTION_SERIES + kind])
            output_open(&logs->files[kind], options->text[OPTION_SERIES + kind]);
}

static void begin_row(const Logs *logs, uint64_t tick, FILE *stream) {
    fprintf(stream, WHOLE "%.15g,", tick, (double)tick / logs->ticks_per_day);
}

static void write_key(FILE *stream, const List *catalog, uint32_t item) {
    csv_write_text(stream, catalog_entry(catalog, item)->key);
    fputc(',', stream);
}

static char *measure(const orr_world *world) {
    uint64_t size;
    orr_error error;
    require(orr_world_measures(world, ORR_FORMAT_CELLS, NULL, 0, &size, &error), &error);
    char *cells = reallocate(NULL, size);
    require(orr_world_measures(world, ORR_FORMAT_CELLS, cells, size, NULL, &error), &error);
    return cells;
}

static void write_series(const Logs *logs, bool first, FILE *stream) {
    char *cells = measure(logs->world);
    if (first) {
        csv_write_header(stream, cells);
        fputc('\n', stream);
    }
    csv_write_cells(stream, cells, cells);
    fputc('\n', stream);
    free(cells);
}

static void write_prices(Logs *logs, FILE *stream) {
    static const char *const roles[] = {"neutral", "producer", "consumer"};
    TABLE_ROWS(logs->world, ORR_INSPECT_TURNOVER, &logs->turnover, orr_turnover);
    if (logs->turnover.count == 0) return; // the economy is off
    TABLE_ROWS(logs->world, ORR_INSPECT_MARKET, &logs->stocks, orr_stock);
    for (size_t i = 0; i < logs->turnover.count; i++) {
        const orr_turnover *flow = &LIST_AT(&logs->turnover, orr_turnover, i);
        const orr_stock *stock = &LIST_AT(&logs->stocks, orr_stock, i);
        begin_row(logs, orr_world_tick(logs->world), stream);
        fprintf(stream, WHOLE, stock->port);
        write_key(stream, &logs->goods, stock->good);
        fprintf(stream, "%s," REAL REAL REAL WHOLE WHOLE SIGNED SIGNED "%s\n", roles[stock->role],
                stock->stock, stock->pending, stock->price, flow->bought, flow->sold, flow->paid,
                flow->earned, logs->origin);
    }
}

static void write_traffic(Logs *logs, FILE *stream) {
    TABLE_ROWS(logs->world, ORR_INSPECT_TRAFFIC, &logs->lanes, orr_traffic);
    for (size_t i = 0; i < logs->lanes.count; i++) {
        const orr_traffic *lane = &LIST_AT(&logs->lanes, orr_traffic, i);
        begin_row(logs, orr_world_tick(logs->world), stream);
        fprintf(stream, WHOLE WHOLE WHOLE WHOLE WHOLE WHOLE WHOLE WHOLE "%s\n", lane->lane, lane->a,
                lane->b, lane->crossings, lane->cargo, lane->delayed, lane->cargo_lost,
                lane->destroyed, logs->origin);
    }
}

static void write_trades(Logs *logs, FILE *stream) {
    TABLE_ROWS(logs->world, ORR_INSPECT_TRADES, &logs->deals, orr_trade_record);
    orr_world_clear_trades(logs->world);
    for (size_t i = 0; i < logs->deals.count; i++) {
        const orr_trade_record *deal = &LIST_AT(&logs->deals, orr_trade_record, i);
        begin_row(logs, deal->tick, stream);
        fprintf(stream, WHOLE WHOLE "%" PRIu32 ",", deal->port, deal->ship, deal->player);
        write_key(stream, &logs->groups, deal->group);
        fputs(deal->side == ORR_SIDE_BUY ? "buy," : "sell,", stream);
        write_key(stream, &logs->goods, deal->good);
        fprintf(stream, SIGNED SIGNED REAL WHOLE WHOLE "%s\n", deal->amount, deal->total,
                deal->stock, deal->destination, deal->news_ticks, logs->origin);
    }
}

static void take_sample(Logs *logs, bool first) {
    const Output *files = logs->files;
    if (files[LOG_SERIES].stream) write_series(logs, first, files[LOG_SERIES].stream);
    if (files[LOG_PRICES].stream) write_prices(logs, files[LOG_PRICES].stream);
    if (files[LOG_TRAFFIC].stream) write_traffic(logs, files[LOG_TRAFFIC].stream);
    logs->sampled = orr_world_tick(logs->world);
}

static char *origin_of(const orr_world *world) {
    orr_world_info info;
    TABLE_ROW(world, ORR_INSPECT_WORLD, 0, &info);
    char *seeds[] = {seed_read(world, ORR_DATA_SEED), seed_read(world, ORR_DATA_HISTORY_SEED)};
    char *cells[] = {csv_text(seeds[0]), csv_text(seeds[1])};
    char *origin =
        formatted("%s,%s,%s,%016" PRIx64, cells[0], cells[1], orr_release(), info.rules_hash);
    for (int i = 0; i < 2; i++) free(seeds[i]), free(cells[i]);
    return origin;
}

static void set_meters(const Logs *logs, uint32_t more) {
    orr_error error;
    require(orr_world_set_meters(logs->world, logs->meters | more, &error), &error);
}

void logs_start(Logs *logs, orr_world *world) {
    orr_clock clock;
    TABLE_ROW(world, ORR_VIEW_CLOCK, 0, &clock);
    logs->world = world;
    logs->ticks_per_day = clock.ticks_per_day;
    if (!logs->every) logs->every = clock.ticks_per_day;
    logs->origin = origin_of(world);
    logs->goods = catalog_read(world, ORR_CATALOG_GOODS);
    logs->groups = catalog_read(world, ORR_CATALOG_TRADER_GROUPS);
    set_meters(logs, (takes_samples(logs) ? ORR_METER_FLOWS : 0) |
                         (logs->files[LOG_TRADES].stream ? ORR_METER_TRADES : 0));
    for (LogKind kind = 0; kind < LOG_COUNT; kind++)
        if (logs->files[kind].stream && headers[kind])
            fprintf(logs->files[kind].stream, "%s,seed,history_seed,engine_version,rules_hash\n",
                    headers[kind]);
    take_sample(logs, true);
}

static uint64_t sooner(uint64_t patience, uint64_t tick, uint64_t period) {
    return period - tick % period < patience ? period - tick % period : patience;
}

uint64_t logs_patience(const Logs *logs) {
    const uint64_t tick = orr_world_tick(logs->world), day = logs->ticks_per_day;
    uint64_t patience = takes_samples(logs) ? sooner(UINT64_MAX, tick, logs->every) : UINT64_MAX;
    if (logs->files[LOG_TRADES].stream)
        patience = sooner(patience, tick, (day + TRADE_FLUSHES_A_DAY - 1) / TRADE_FLUSHES_A_DAY);
    // A step that ran past a day would report its own progress as the run's.
    return patience == UINT64_MAX ? patience : sooner(patience, tick, day);
}

void logs_write(Logs *logs, bool ended) {
    const uint64_t tick = orr_world_tick(logs->world);
    if (logs->files[LOG_TRADES].stream) write_trades(logs, logs->files[LOG_TRADES].stream);
    if (tick != logs->sampled && (ended || tick % logs->every == 0)) take_sample(logs, false);
    for (LogKind kind = 0; kind < LOG_COUNT; kind++)
        if (logs->files[kind].stream) output_check(&logs->files[kind]);
}

static void close_logs(Logs *logs, void (*close_file)(Output *)) {
    for (LogKind kind = 0; kind < LOG_COUNT; kind++)
        if (logs->files[kind].stream) close_file(&logs->files[kind]);
    free(logs->origin);
    const List lists[] = {logs->goods,    logs->groups, logs->stocks,
                          logs->turnover, logs->lanes,  logs->deals};
    for (size_t i = 0; i < COUNT_OF(lists); i++) free(lists[i].items);
}

void logs_commit(Logs *logs) {
    close_logs(logs, output_commit);
    set_meters(logs, 0);
}

void logs_discard(Logs *logs) {
    close_logs(logs, output_discard);
}
