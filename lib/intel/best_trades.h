// The cargoes that pay best by what a player knows, and by nothing else.
#ifndef ORRERY_INTEL_BEST_TRADES_H
#define ORRERY_INTEL_BEST_TRADES_H

#include "galaxy/route.h"
#include "intel/price_knowledge.h"

// How a player expects a port to receive them.
typedef struct Terms {
    double spread;
    bool discovered;
    bool usable;
} Terms;

// One port, every port of a system, or with both at NO_INDEX, any.
typedef struct PortChoice {
    uint32_t system, port;
} PortChoice;

static inline bool choice_allows(PortChoice choice, uint32_t port) {
    return choice.port == NO_INDEX || choice.port == port;
}

typedef struct TradeQuery {
    const PriceKnowledge *knowledge;
    uint32_t system; // the ship's
    PortChoice from, to;
    uint32_t first_good, end_good;
    int64_t room, credits;
    double speed;
    LaneReader lanes;
    Terms (*terms)(const void *context, uint32_t port);
    const void *context;
} TradeQuery;

// Best first: by rate, and then by the ids of the ports and the number of the good.
typedef struct BestTrades {
    orr_trade *items;
    uint32_t count, most;
} BestTrades;

// False if memory runs out.
bool best_trades_find(BestTrades *best, const TradeQuery *query, const Allocator *allocator);

// The most units, up to `wanted`, that are in stock and that the credits pay for.
int64_t affordable_units(const Tariff *tariff, uint32_t good, int32_t stock, double spread,
                         int64_t wanted, int64_t credits);

#endif
