// Measures of a running economy.
#ifndef ORRERY_ECONOMY_STATS_H
#define ORRERY_ECONOMY_STATS_H

#include "economy/state.h"

#include <orrery/economy.h>

orr_economy_stats economy_stats(const Economy *economy, int64_t tick);
orr_group_stats economy_group_stats(const Economy *economy, uint32_t group);
// Fills in one for each good.
void economy_good_stats(const Economy *economy, int64_t tick, orr_good_stats *stats);

#endif
