// The one event of a trip: a trader docks, sells, settles up, buys and files its next plan.
#ifndef ORRERY_ECONOMY_DOCK_H
#define ORRERY_ECONOMY_DOCK_H

#include "economy/state.h"

// Ends the trip of the trader in `slot`, which is due now. `news_slot` is where the ring holds the
// current epoch. It writes only to the worker's own systems, and defers the rest.
void dock_trader(Economy *economy, Worker *worker, uint32_t slot, const Moment *now,
                 uint32_t news_slot);

// Tells a trader's destination of its new plan.
void expect_trader(Economy *economy, uint32_t slot, uint32_t epoch);

// Puts a new trader into a slot that has its generation and page set. Its first plan is to stay at
// `port`.
void launch_trader(Economy *economy, uint32_t slot, uint32_t group, uint32_t port, Step now);

#endif
