#include "economy/warming.h"

// More would push itself out of a core's own cache.
enum { MOST_WARMED_BYTES = 256 * 1024 };

static void warm(const void *start, uint64_t bytes) {
    PREFETCH_SHARED(start);
    for (size_t at = CACHE_LINE - (uintptr_t)start % CACHE_LINE; at < bytes; at += CACHE_LINE)
        PREFETCH_SHARED((const char *)start + at);
}

void economy_warm(const Economy *economy) {
    const Atlas *atlas = economy->atlas;
    const uint64_t routes = (uint64_t)atlas->route_count * sizeof *atlas->routes;
    const uint64_t prospects = (uint64_t)atlas->batch_count * sizeof *atlas->prospects;
    const Block *state = &economy->state, *traders = &economy->traders.block;
    if (routes + prospects + state->size + traders->size > MOST_WARMED_BYTES) return;
    warm(traders->start, traders->size);
    warm(state->start, state->size);
    warm(atlas->routes, routes);
    warm(atlas->prospects, prospects);
}

void warm_system(const Economy *economy, uint32_t system) {
    const Atlas *atlas = economy->atlas;
    const uint32_t first = atlas->ports.first[system];
    const uint64_t ports = atlas->ports.first[system + 1] - first;
    const uint64_t stops = ports + galaxy_gate_count(atlas->galaxy, system);
    warm(&economy->boards[system], sizeof(Board));
    warm(market_shelves(&economy->markets, first), ports * atlas->tariff.shelves * sizeof(Shelf));
    warm(legs_from_port(&atlas->ports, system, first), stops * sizeof(Legs));
    if (!atlas->surveys) return;
    const FiledSurvey *filed = &atlas->surveys[system];
    const bool is_last = system + 1 == atlas->galaxy->system_count;
    const uint32_t end_route = is_last ? atlas->route_count : filed[1].first_route;
    const uint32_t batches = batches_for(filed->extent.within[MAX_RANGE]);
    warm(atlas->routes + filed->first_route, (end_route - filed->first_route) * sizeof(TradeRoute));
    warm(atlas->prospects + filed->first_batch, batches * sizeof(Prospects));
}

void warm_arrival(const Economy *economy, uint32_t slot) {
    const Traders *traders = &economy->traders;
    const Inbound place = traders->inbound[traders->systems + slot];
    PREFETCH(&traders->inbound[place.previous]);
    PREFETCH(&traders->inbound[place.next]);
    const uint32_t port = traders->items[slot].plan.destination;
    const Ledgers *ledgers = &economy->ledgers;
    PREFETCH(&ledgers->arrivals[(size_t)port * ledgers->length + ledgers->places[port].next]);
    PREFETCH_SHARED(&economy->atlas->ports.items[port]);
    PREFETCH(&economy->markets.settled[port]);
    PREFETCH(&economy->news.editions[port]);
    if (economy->news.busy) return; // the port's bulletins are written already
    warm(news_place(&economy->news, 0, port), economy->news.port_stride * sizeof(Prices));
}

// Groups mostly hear news equally late, so the first stands for all.
void warm_bulletins(const Economy *economy, uint32_t system, const Moment *now,
                    uint32_t news_slot) {
    if (!economy->atlas->surveys || !economy->news.busy) return;
    const Survey survey = atlas_survey(economy->atlas, system);
    const Prices *bulletins[MAX_NEWS_REACH + 1];
    news_by_hops(&economy->news, economy->lags[0], now, news_slot, survey.extent->most_hops,
                 bulletins);
    const Prospects *end = survey.prospects + batches_for(survey.extent->within[MAX_RANGE]);
    for (const Prospects *batch = survey.prospects; batch < end; batch++)
        for (uint32_t at = 0; at < BATCH; at++)
            PREFETCH_SHARED(&bulletins[batch->hops[at]][batch->port[at]]);
}
