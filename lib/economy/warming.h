// Asks for the memory that a dock will need, so that it is in the cache by then. None of this
// changes anything. Each function reads what those before it have asked for.
#ifndef ORRERY_ECONOMY_WARMING_H
#define ORRERY_ECONOMY_WARMING_H

#include "economy/state.h"

// A smaller economy stays in the cache unasked, and asking would only slow it.
static inline bool outgrows_the_cache(const Economy *economy) {
    return economy->state.size > 4 << 20;
}

static inline void warm_trader(const Traders *traders, uint32_t slot) {
    PREFETCH(&traders->items[slot]);
    PREFETCH(&traders->dues[slot]);
    PREFETCH(&traders->inbound[traders->systems + slot]);
}

// Its board, markets and survey.
void warm_system(const Economy *economy, uint32_t system);
// What the end of a trader's trip writes to.
void warm_arrival(const Economy *economy, uint32_t slot);
// The bulletins that a trader in `system` will read.
void warm_bulletins(const Economy *economy, uint32_t system, const Moment *now, uint32_t news_slot);

// What filing a plan for `prospect` reads and writes at the far end, which may be another worker's.
static inline void warm_destination(const Economy *economy, const Survey *survey, uint32_t prospect,
                                    uint32_t good) {
    const uint32_t port = prospect_port(survey, prospect);
    const TradeRoute *route =
        &survey->routes[survey->prospects[prospect / BATCH].route[prospect % BATCH]];
    PREFETCH_SHARED(legs_from_gate(&economy->atlas->ports, route->system, route->entry_gate));
    PREFETCH_SHARED(pending_of(market_shelves(&economy->markets, port), good));
    PREFETCH_SHARED(&economy->news.editions[port]);
    PREFETCH_SHARED(&economy->traders.inbound[route->system]);
}

#endif
