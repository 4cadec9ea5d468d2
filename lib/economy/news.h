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
    // With traders nearly everywhere, every bulletin is written and read in place, so each epoch's
    // lie together. With few, they are written port by port, so each port's do.
    bool busy;
    size_t slot_stride, shelf_stride, port_stride;
    Prices *ring;      // an epoch's slot is its number modulo the depth
    Edition *editions; // by port
} News;

void news_lay_out(News *news, Markets *markets, const Atlas *atlas, Block *block);
void news_walk(News *news, uint32_t epoch, Codec *codec);
// The first `count` prices of one shelf.
void prices_walk(Prices *prices, uint32_t count, Codec *codec);

Lag news_lag(const Timetable *timetable, int64_t ticks);

// How many epochs old the latest bulletin is that has had time to come.
static inline uint32_t news_age(Lag lag, const Moment *now) {
    return MIN(lag.epochs + (lag.steps > now->phase), now->epoch);
}

// The oldest epoch that anybody can still be reading during `epoch`.
static inline uint32_t news_oldest(const News *news, uint32_t epoch) {
    return epoch >= news->depth ? epoch - news->depth + 1 : 0;
}

// A bulletin's first shelf in the ring.
static inline Prices *news_place(const News *news, uint32_t slot, uint32_t port) {
    return &news->ring[slot * news->slot_stride + port * news->port_stride];
}

// For each number of hops, port 0's latest bulletin that has come so far. `slot` is this epoch's.
static inline void news_by_hops(const News *news, const Lag *lags, const Moment *now, uint32_t slot,
                                uint32_t most_hops, const Prices **bulletins) {
    for (uint32_t hops = 0; hops <= most_hops; hops++) {
        const uint32_t age = news_age(lags[hops], now);
        const uint32_t wrap = age > slot ? news->depth : 0;
        bulletins[hops] = news_place(news, slot + wrap - age, 0);
    }
}

// The prices of a port's shelves after so many ticks. Each shelf's go `stride` after the last's.
static inline void shelves_forecast(const Markets *markets, const Shelf *shelves, int64_t ticks,
                                    Prices *prices, size_t stride) {
    const Tariff *tariff = markets->tariff;
    Restock spare;
    const Wait wait = tariff_wait(tariff, ticks, &spare);
    // Most rulesets fit on one shelf, so the loop is kept off their path.
    markets->kernel->forecast(shelves, &tariff->curve, wait, prices);
    for (uint32_t shelf = 1; shelf < tariff->shelves; shelf++)
        markets->kernel->forecast(&shelves[shelf], &tariff->curve, wait, prices + shelf * stride);
}

// Works a bulletin out from the port's stocks, in that way.
static inline void news_forecast(const News *news, uint32_t port, uint32_t epoch, Prices *prices,
                                 size_t stride) {
    const Markets *markets = news->markets;
    shelves_forecast(markets, market_shelves(markets, port),
                     epoch * news->ticks_per_epoch - markets->settled[port], prices, stride);
}

// Copies one bulletin, in the way of news_forecast. The epoch must be recent enough for the ring.
static inline void news_copy(const News *news, uint32_t port, uint32_t epoch, Prices *prices,
                             size_t stride) {
    if (epoch >= news->editions[port].preserved) {
        news_forecast(news, port, epoch, prices, stride);
        return;
    }
    const Prices *kept = news_place(news, epoch % news->depth, port);
    for (size_t shelf = 0; shelf < news->markets->tariff->shelves; shelf++)
        prices[shelf * stride] = kept[shelf * news->shelf_stride];
}

// Copies one bulletin, a Prices for each shelf.
static inline void news_read(const News *news, uint32_t port, uint32_t epoch, Prices *prices) {
    news_copy(news, port, epoch, prices, 1);
}

// Writes the bulletins of the ports from `first` up to `end`, through `epoch`.
void news_write(News *news, uint32_t first, uint32_t end, uint32_t epoch);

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
