#include "economy/meter.h"

static size_t market_count(const Atlas *atlas) {
    return (size_t)atlas->ports.count * atlas->tariff.goods;
}

static void drop_flows(Meter *meter, const Allocator *allocator) {
    memory_release(allocator, meter->lanes);
    memory_release(allocator, meter->markets);
    meter->lanes = NULL;
    meter->markets = NULL;
}

static bool start_flows(Meter *meter, const Atlas *atlas, const Allocator *allocator) {
    meter->lanes = memory_take_zeroed(allocator, atlas->galaxy->lane_count, sizeof(LaneFlow));
    meter->markets = memory_take_zeroed(allocator, market_count(atlas), sizeof(MarketFlow));
    if (!meter->lanes || !meter->markets) drop_flows(meter, allocator);
    return meter->lanes != NULL;
}

bool meter_set(Meter *meter, uint32_t wanted, const Atlas *atlas, const Allocator *allocator) {
    if (wanted & ~meter->on & ORR_METER_FLOWS && !start_flows(meter, atlas, allocator))
        return false;
    if (!(wanted & ORR_METER_FLOWS)) drop_flows(meter, allocator);
    if (!(wanted & ORR_METER_TRADES)) {
        memory_release(allocator, meter->deals);
        *meter = (Meter){.lanes = meter->lanes, .markets = meter->markets};
    }
    meter->on = wanted;
    return true;
}

void meter_clear(Meter *meter, const Atlas *atlas) {
    meter->deal_count = 0;
    if (!(meter->on & ORR_METER_FLOWS)) return;
    memset(meter->lanes, 0, atlas->galaxy->lane_count * sizeof(LaneFlow));
    memset(meter->markets, 0, market_count(atlas) * sizeof(MarketFlow));
}

bool meter_reserve(Meter *meter, const Allocator *allocator, uint64_t more) {
    return !(meter->on & ORR_METER_TRADES) ||
           memory_reserve(allocator, &meter->deals, &meter->deal_capacity, meter->deal_count + more,
                          sizeof(orr_trade_record));
}

void meter_note_deal(Meter *meter, const Atlas *atlas, uint32_t port, orr_trade_record deal) {
    deal.port = port_id(&atlas->ports, port);
    if (meter->on & ORR_METER_TRADES) meter->deals[meter->deal_count++] = deal;
    if (!(meter->on & ORR_METER_FLOWS)) return;
    MarketFlow *flow = &meter->markets[(size_t)port * atlas->tariff.goods + deal.good - 1];
    flow->units[deal.side == ORR_SIDE_SELL] += (uint64_t)deal.amount;
    flow->credits[deal.side == ORR_SIDE_SELL] += (uint64_t)deal.total;
}

void meter_note_route(Meter *meter, const Galaxy *galaxy, const TradeRoute *routes,
                      const TradeRoute *last, const Trader *trader) {
    const Fate *fate = &trader->fate;
    for (const TradeRoute *route = last; route->lanes; route = &routes[route->shorter]) {
        if (route->lanes > fate->crossings) continue; // beyond the wreck
        const uint32_t bit = 1U << (route->lanes - 1);
        LaneFlow *flow = &meter->lanes[galaxy_links(galaxy, route->system)[route->entry_gate].lane];
        flow->crossings++;
        flow->cargo += fate->lost & (bit - 1) ? 0 : trader->plan.quantity;
        flow->delayed += (fate->delayed & bit) != 0;
        flow->cargo_lost += (fate->lost & bit) != 0;
        flow->destroyed += fate->destroyed && route->lanes == fate->crossings;
    }
}
