#include "study/measures.h"

#include "economy/wealth.h"
#include "rules/catalog.h"

// With the economy off a view has no rows, and the zeros that stay in their place keep the columns.

static void add_to_total(void *context, const void *group) {
    orr_group_stats *total = context;
    EACH_FIELD (field, fields_of(ORR_INSPECT_GROUPS))
        if (field->type != FIELD_REAL)
            field_set_whole(field, total, field_whole(field, total) + field_whole(field, group));
    total->exposure += ((const orr_group_stats *)group)->exposure;
}

// `group` counts from 1, and 0 is all traders.
static orr_status write_traders(const Report *report, uint32_t group,
                                const orr_group_stats *stats) {
    Row *row = report->row;
    orr_wealth wealth;
    TRY(report_inspect(report, (orr_query){.kind = ORR_INSPECT_WEALTH, .item = group},
                       INTO(&wealth, 1)));
    row_numbers(row, fields_of(ORR_INSPECT_GROUPS), stats, SKIPPING("group"));
    const double seconds = (double)stats->news_ticks / report->world->rules->clock.ticks_per_second;
    if (stats->purchases)
        row_real(row, "news_age", seconds / (double)stats->purchases);
    else
        row_cell(row, "news_age", CELL_REAL, NULL);
    row_integer(row, "wealth", wealth.total);
    row_real(row, "wealth_median", wealth.median);
    row_real(row, "wealth_gini", wealth.gini);
    return ORR_OK;
}

static void append_crossings(void *end, const void *traffic) {
    *(*(uint64_t **)end)++ = ((const orr_traffic *)traffic)->crossings;
}

static orr_status write_traffic(const Report *report) {
    const Allocator *allocator = &report->world->host.allocator;
    const uint32_t lanes = report->world->galaxy->lane_count;
    uint64_t *crossings = memory_take_zeroed(allocator, lanes, sizeof *crossings), *end = crossings;
    if (!crossings) return OUT_OF_MEMORY(report->error, "ranking the lanes");
    const orr_status status =
        INSPECT(report, ORR_INSPECT_TRAFFIC, rows_to_reader(append_crossings, (void *)&end));
    const double gini = sort_for_gini(crossings, lanes);
    uint32_t unused = 0;
    while (unused < lanes && crossings[unused] == 0) unused++;
    row_open(report->row, "traffic");
    row_integer(report->row, "lanes_used", lanes - unused);
    row_integer(report->row, "busiest", (int64_t)crossings[lanes - 1]);
    row_real(report->row, "gini", gini);
    row_close(report->row);
    memory_release(allocator, crossings);
    return status;
}

orr_status measures_write_totals(const Report *report) {
    orr_economy_stats economy;
    orr_group_stats total = {0};
    TRY(INSPECT(report, ORR_INSPECT_ECONOMY, INTO(&economy, 1)));
    TRY(INSPECT(report, ORR_INSPECT_GROUPS, rows_to_reader(add_to_total, &total)));
    row_numbers(report->row, fields_of(ORR_INSPECT_ECONOMY), &economy,
                SKIPPING("trips", "traders"));
    TRY(write_traders(report, 0, &total));
    return report->flows ? write_traffic(report) : ORR_OK;
}

static void add_volume(void *volumes, const void *row) {
    const orr_turnover *turnover = row;
    ((uint64_t *)volumes)[turnover->good - 1] += turnover->sold;
}

static orr_status write_goods(const Report *report) {
    const Rules *rules = report->world->rules;
    orr_good_stats goods[MAX_GOODS] = {{0}};
    uint64_t volumes[MAX_GOODS] = {0};
    TRY(INSPECT(report, ORR_INSPECT_GOODS, INTO(goods, MAX_GOODS)));
    TRY(INSPECT(report, ORR_INSPECT_TURNOVER, rows_to_reader(add_volume, volumes)));
    row_open(report->row, "goods");
    for (uint32_t i = 0; i < rules->goods.count; i++) {
        row_open(report->row, catalog_entry(rules, ORR_CATALOG_GOODS, i)->key);
        row_real(report->row, "mean_price", goods[i].mean_price);
        row_real(report->row, "dispersion", goods[i].dispersion);
        row_real(report->row, "stock", goods[i].stock);
        if (report->flows) row_integer(report->row, "volume", (int64_t)volumes[i]);
        row_close(report->row);
    }
    row_close(report->row);
    return ORR_OK;
}

orr_status measures_write_parts(const Report *report) {
    const Rules *rules = report->world->rules;
    orr_group_stats groups[MAX_GROUPS] = {{0}};
    TRY(write_goods(report));
    TRY(INSPECT(report, ORR_INSPECT_GROUPS, INTO(groups, MAX_GROUPS)));
    row_open(report->row, "groups");
    for (uint32_t i = 0; i < rules->traders.groups.count; i++) {
        row_open(report->row, catalog_entry(rules, ORR_CATALOG_TRADER_GROUPS, i)->key);
        TRY(write_traders(report, i + 1, &groups[i]));
        row_close(report->row);
    }
    row_close(report->row);
    return ORR_OK;
}
