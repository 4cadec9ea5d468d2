// Every port's recent bulletins: its prices at the expected stock, at the start of each epoch.
//
// While nobody touches a port, its bulletins follow from its stocks in closed form and need no
// work. They are written into the ring only before the port changes, or to speed up many readers.
#ifndef ORRERY_ECONOMY_NEWS_H
#define ORRERY_ECONOMY_NEWS_H

#include "economy/markets.h"

// Both count epochs from the first.
typedef struct Edition {
    uint32_t preserved; // can no longer be worked out from the port's stocks, and so are state
    uint32_t written;   // are in the ring, or have passed through it
} Edition;

// A delay, rounded up to steps and split at whole epochs.
typedef struct Lag {
    uint32_t epochs;
    Step steps;
} Lag;

typedef struct News {
    Markets *markets;
    int64_t ticks_per_epoch;
    uint32_t depth;    // the epochs in the ring
    uint32_t complete; // the epochs that are written for every port
    Prices *ring;      // by epoch modulo the depth, then shelf, then port
    Edition *editions; // by port
} News;

void news_lay_out(News *news, Markets *markets, const Atlas *atlas, Block *block);
void news_walk(News *news, uint32_t epoch, Codec *codec);

Lag news_lag(const Timetable *timetable, int64_t ticks);

// How many epochs old the latest bulletin is that has had time to come.
static inline uint32_t news_age(Lag lag, const Moment *now) {
    return MIN(lag.epochs + (lag.steps > now->phase), now->epoch);
}

// The oldest epoch that anybody can still be reading during `epoch`.
static inline uint32_t news_oldest(const News *news, uint32_t epoch) {
    return epoch >= news->depth ? epoch - news->depth + 1 : 0;
}

// Copies one bulletin, a Prices for each shelf. The epoch must be recent enough for the ring.
void news_read(const News *news, uint32_t port, uint32_t epoch, Prices *prices);

// Writes the bulletins of the ports from `first` up to `end`, through `epoch`.
void news_write(News *news, uint32_t first, uint32_t end, uint32_t epoch);

// Makes sure that the ring holds one bulletin, without catching up on the others.
void news_fetch(News *news, uint32_t port, uint32_t epoch);

// The first shelf's bulletins, by port. Each further shelf's are a port count further on.
static inline Prices *news_slot(const News *news, uint32_t slot) {
    return &news->ring[(size_t)slot * news->markets->tariff->shelves * news->markets->port_count];
}

static inline void news_preserve(News *news, uint32_t port, uint32_t epoch) {
    if (news->complete <= epoch) news_write(news, port, port + 1, epoch);
    news->editions[port].preserved = epoch + 1;
}

// The one way to change stocks: gives a port's shelves as of now, with its past safely published.
static inline Shelf *news_open_market(News *news, uint32_t port, const Moment *now) {
    news_preserve(news, port, now->epoch);
    return market_settle(news->markets, port, now->tick);
}

// The one way to change pending cargo.
static inline void news_expect(News *news, uint32_t port, uint32_t good, int32_t change,
                               uint32_t epoch) {
    news_preserve(news, port, epoch);
    *pending_of(market_shelves(news->markets, port), good) += change;
}

#endif
