// What the host has asked to have recorded. It is no part of the state, and nothing reads it back.
#ifndef ORRERY_ECONOMY_METER_H
#define ORRERY_ECONOMY_METER_H

#include "economy/atlas.h"
#include "economy/traders.h"

#include <orrery/measures.h>

typedef struct LaneFlow {
    uint64_t crossings, cargo, delayed, cargo_lost, destroyed;
} LaneFlow;

// Both count purchases, and then sales.
typedef struct MarketFlow {
    uint64_t units[2], credits[2];
} MarketFlow;

// A zeroed one is off.
typedef struct Meter {
    uint32_t on;         // any of orr_meter
    LaneFlow *lanes;     // by lane
    MarketFlow *markets; // by port, then good
    orr_trade_record *deals;
    uint32_t deal_count, deal_capacity;
} Meter;

// On failure nothing changes. Turning everything off can't fail.
bool meter_set(Meter *meter, uint32_t wanted, const Atlas *atlas, const Allocator *allocator);
void meter_clear(Meter *meter, const Atlas *atlas);

// Makes room for `more` deals, if they are being logged.
bool meter_reserve(Meter *meter, const Allocator *allocator, uint64_t more);
// Fills in the deal's port. There must be room.
void meter_note_deal(Meter *meter, const Atlas *atlas, uint32_t port, orr_trade_record deal);

// Counts a trip that has ended, along the route that ends with `last`.
void meter_note_route(Meter *meter, const Galaxy *galaxy, const TradeRoute *routes,
                      const TradeRoute *last, const Trader *trader);

#endif
