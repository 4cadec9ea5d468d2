// Bringing an economy into the cache.
#include "economy/state.h"

// More would push itself out of a core's own cache.
enum { MOST_WARMED_BYTES = 256 * 1024 };

static void warm(const void *start, uint64_t bytes) {
    for (size_t at = 0; at < bytes; at += CACHE_LINE) PREFETCH((const char *)start + at);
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
