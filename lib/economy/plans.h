// Reading a filed plan back in full.
#ifndef ORRERY_ECONOMY_PLANS_H
#define ORRERY_ECONOMY_PLANS_H

#include "economy/state.h"

typedef struct FiledPlan {
    Survey survey; // of the origin, as it was at filing
    BranchTree tree;
} FiledPlan;

// NULL for want of memory. The caller releases it.
Surveyor *surveyor_take(const Economy *economy, const Allocator *allocator);

// The result lasts until the surveyor's next survey. False for a plan that could never have been
// filed, which loading refuses.
bool plan_recall(FiledPlan *filed, const Economy *economy, Surveyor *surveyor, const Plan *plan);

// Only the route of one branch, which is among `*routes`, or NULL where plan_recall fails.
const TradeRoute *route_recall(const Economy *economy, Surveyor *surveyor, const Plan *plan,
                               uint32_t branch, const TradeRoute **routes);

// Fails a load unless the plan could have been filed, and has the route that the fate takes, and
// leaves its window open until the trip is due.
bool economy_check_route(Economy *economy, const Trader *trader, Step due, Codec *codec);

#endif
