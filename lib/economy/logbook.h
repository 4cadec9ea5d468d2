// The recent trips of the traders that pass a player, or that one is following. What players see
// and hear is worked out from it when asked, so following a trader costs one record a trip.
// Nothing that a trader does depends on it.
#ifndef ORRERY_ECONOMY_LOGBOOK_H
#define ORRERY_ECONOMY_LOGBOOK_H

#include "economy/traders.h"

// Players take in what the logbook holds at least this often, and then it is trimmed.
enum { REVIEW_STEPS = 64 };

// A plan, which is public, with its outcome, which isn't.
typedef struct Trip {
    Plan plan;
    Fate fate;
    uint32_t generation, number;
    Step latest; // when its arrival window closes
    Step ends;
    Step cut; // when the ship was taken out of the world, or NEVER
} Trip;

// One slot's trips, oldest first. The last is always its current one.
typedef struct Page {
    uint32_t slot;
    uint16_t count;
    // These two hold only during a review.
    uint8_t old; // the trips that are too old to be heard of
    bool wanted;
} Page;

// How many players are in a system, and how many within a trader's range of it.
typedef struct Attention {
    uint16_t inside, near;
} Attention;

typedef struct Logbook {
    Block block;
    uint32_t capacity, depth; // in pages, and in trips a page
    uint32_t stride;          // in a crowd that can't all fit, every so many slots are followed
    Step horizon;             // no news of a plan takes longer
    Step remembered;          // how long after its window closes a trip stays known
    uint32_t count, used;
    uint32_t *order; // the `count` open pages by slot, then the closed ones up to `used`
    Page *pages;
    Trip *trips;          // by place in the page, then page
    Attention *attention; // by system
} Logbook;

// Sizes the logbook, and puts its attention in `state`.
void logbook_lay_out(Logbook *logbook, const Atlas *atlas, uint32_t news_epochs, Block *state);
bool logbook_allocate(Logbook *logbook, const Allocator *allocator);
void logbook_clear(Logbook *logbook);
void logbook_copy(Logbook *logbook, const Logbook *source);

// Gives a slot an empty page. There must be room.
void logbook_open(Logbook *logbook, Trader *trader, uint32_t slot);
// Begins a review, by counting each page's old trips.
void logbook_age(Logbook *logbook, Step now);
// Ends it. Closes the pages that aren't wanted, and drops the old trips of the rest.
void logbook_trim(Logbook *logbook, Traders *traders);
// Drops a page's oldest trips.
void logbook_drop(Logbook *logbook, uint32_t page, uint32_t trips);

static inline Trip *logbook_trip(const Logbook *logbook, uint32_t page, uint32_t place) {
    return &logbook->trips[(size_t)place * logbook->capacity + page];
}

static inline Trip *logbook_latest(const Logbook *logbook, const Trader *trader) {
    return logbook_trip(logbook, trader->page - 1, logbook->pages[trader->page - 1].count - 1U);
}

static inline Trip trip_of(const Trader *trader, Step ends, Step latest) {
    return (Trip){trader->plan, trader->fate, trader->generation, trader->trip, latest,
                  ends,         NEVER};
}

static inline bool has_docked_in(const Trip *trip, Step from, Step until) {
    return !trip->fate.destroyed && trip->cut == NEVER && trip->ends >= from && trip->ends < until;
}

static inline void logbook_write(Logbook *logbook, const Trader *trader, Step ends, Step latest) {
    const uint32_t page = trader->page - 1;
    if (logbook->pages[page].count == logbook->depth) logbook_drop(logbook, page, 1);
    *logbook_trip(logbook, page, logbook->pages[page].count++) = trip_of(trader, ends, latest);
}

static inline bool route_is_watched(const Logbook *logbook, const TradeRoute *routes,
                                    const TradeRoute *route) {
    if (!logbook->attention[routes->system].near) return false;
    while (route->lanes && !logbook->attention[route->system].inside)
        route = &routes[route->shorter];
    return logbook->attention[route->system].inside > 0;
}

// Whether a trader with no page should get one for taking `route`.
static inline bool logbook_wants(const Logbook *logbook, uint32_t slot, const TradeRoute *routes,
                                 const TradeRoute *route) {
    return logbook->count < logbook->capacity && route_is_watched(logbook, routes, route) &&
           slot % logbook->stride == 0;
}

#endif
