// What the economy's tests share.
#ifndef ORRERY_TESTS_ECONOMY_H
#define ORRERY_TESTS_ECONOMY_H

#include "support/world.h"

// The default rules' times, in ticks.
enum { STEP = 50, EPOCH = 150, NEWS_DELAY = 150, DAY = 1200 };

enum { GOODS = 6 };

// A patch that replaces the goods with `count` others. It lasts until the next call.
const char *goods_patch(int count);

// The first of a view's rows, by value.
#define first_row(Type, world, ...)                                                                \
    (*(Type *)first_row_from(world, A_QUERY(__VA_ARGS__), &(Type){0}, sizeof(Type)))

void *first_row_from(const orr_world *world, const orr_query *query, void *row, size_t stride);

orr_economy_stats economy_of(const orr_world *world);
// The sums over all groups.
orr_group_stats totals_of(const orr_world *world);
// Goods count from 1.
orr_stock stock_at(const orr_world *world, orr_id port, uint32_t good);
orr_id system_of_port(const orr_world *world, orr_id port);
// The lanes on the shortest way between two systems, with all lanes open.
uint32_t lanes_between(const orr_world *world, orr_id from, orr_id to);

// Takes the docks one by one in (time, id) order, on one thread, with scalar code, every bulletin
// published on time and every survey made afresh. The fast path must give what this gives.
void step_plainly(orr_world *world, uint64_t ticks);

#endif
