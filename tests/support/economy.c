#include "support/economy.h"

#include <stdio.h>

const char *goods_patch(int count) {
    static char patch[4096];
    int length =
        snprintf(patch, sizeof patch,
                 "{\"economy\": {\"ore\": \"g0\"}, \"goods\": {\"ore\": null, \"water\": "
                 "null, \"food\": null, \"fuel\": null, \"alloys\": null, \"circuits\": null");
    for (int good = 0; good < count; good++)
        length += snprintf(patch + length, sizeof patch - (size_t)length,
                           ", \"g%d\": {\"price\": %d}", good, 60 + good);
    (void)snprintf(patch + length, sizeof patch - (size_t)length, "}}");
    return patch;
}

void *first_row_from(const orr_world *world, const orr_query *query, void *row, size_t stride) {
    orr_rows rows = {.stride = stride, .capacity = 1, .data = row};
    assert_ok(ask(world, query, &rows));
    assert_int_equal(rows.count, 1);
    return row;
}

orr_economy_stats economy_of(const orr_world *world) {
    return read_row(orr_economy_stats, world, ORR_INSPECT_ECONOMY);
}

orr_group_stats totals_of(const orr_world *world) {
    size_t count;
    orr_group_stats *groups = read_rows(orr_group_stats, &count, world, ORR_INSPECT_GROUPS);
    orr_group_stats sum = {0};
    for (const orr_group_stats *group = groups; group < groups + count; group++) {
        sum.traders += group->traders;
        sum.credits += group->credits;
        sum.profit += group->profit;
        sum.dividends += group->dividends;
        sum.trips += group->trips;
        sum.deliveries += group->deliveries;
        sum.losing_trades += group->losing_trades;
        sum.crossings += group->crossings;
        sum.exposure += group->exposure;
        sum.delayed += group->delayed;
        sum.cargo_lost += group->cargo_lost;
        sum.destroyed += group->destroyed;
        sum.bankrupt += group->bankrupt;
    }
    free(groups);
    return sum;
}

orr_stock stock_at(const orr_world *world, orr_id port, uint32_t good) {
    orr_stock stocks[64];
    orr_rows rows = ORR_ROWS(stocks);
    assert_ok(ask(world, A_QUERY(ORR_INSPECT_MARKET, .target = port), &rows));
    assert_in_range(good, 1, rows.count);
    return stocks[good - 1];
}

orr_id system_of_port(const orr_world *world, orr_id port) {
    size_t count;
    orr_port *ports = read_rows(orr_port, &count, world, ORR_INSPECT_PORTS);
    orr_id system = 0;
    for (size_t i = 0; i < count; i++)
        if (ports[i].id == port) system = ports[i].system;
    free(ports);
    assert_true(system);
    return system;
}

uint32_t lanes_between(const orr_world *world, orr_id from, orr_id to) {
    orr_rows rows = {.stride = sizeof(orr_hop)};
    assert_ok(ask(world, A_QUERY(ORR_VIEW_ROUTE, .origin = from, .target = to), &rows));
    return (uint32_t)rows.total - 1;
}
