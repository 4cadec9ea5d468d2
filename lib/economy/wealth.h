// How wealth is spread over the traders.
#ifndef ORRERY_ECONOMY_WEALTH_H
#define ORRERY_ECONOMY_WEALTH_H

#include "economy/state.h"

// Of one group, or of all for NO_INDEX. False for want of memory.
bool economy_wealth(const Economy *economy, uint32_t group, const Allocator *allocator,
                    orr_wealth *wealth);

// The Gini coefficient of `count` amounts, which it leaves sorted. It is 0 if they are all 0.
double sort_for_gini(uint64_t *amounts, uint32_t count);

#endif
