// The stocks at every port. A stock is kept as of its port's last trade, and worked out from there.
#ifndef ORRERY_ECONOMY_MARKETS_H
#define ORRERY_ECONOMY_MARKETS_H

#include "economy/atlas.h"

typedef struct Markets {
    const Tariff *tariff;
    const Kernel *kernel;
    uint32_t port_count;
    Shelf *shelves;   // by port
    int64_t *settled; // by port: the tick that its stocks are as of
} Markets;

void markets_lay_out(Markets *markets, const Atlas *atlas, const Kernel *kernel, Block *block);
// Puts every stock at its target. The arrays must be zeroed.
void markets_start(Markets *markets, const Atlas *atlas);
// Pending cargo is left out: it follows from the traders' plans.
void markets_walk(Markets *markets, int64_t now, Codec *codec);

// Copies a port's shelves as they stand at `tick`, which is no earlier than its last trade.
void market_read(const Markets *markets, uint32_t port, int64_t tick, Shelf *shelves);

static inline Shelf *market_shelves(const Markets *markets, uint32_t port) {
    return &markets->shelves[(size_t)port * markets->tariff->shelves];
}

// Brings a port's stocks up to `tick`. Use news_open_market, which keeps the bulletins right.
static inline Shelf *market_settle(Markets *markets, uint32_t port, int64_t tick) {
    const Tariff *tariff = markets->tariff;
    Shelf *shelves = market_shelves(markets, port);
    Restock spare;
    const Wait wait = tariff_wait(tariff, tick - markets->settled[port], &spare);
    for (uint32_t shelf = 0; shelf < tariff->shelves; shelf++)
        markets->kernel->restock(&shelves[shelf], &tariff->curve, wait);
    markets->settled[port] = tick;
    return shelves;
}

static inline int32_t *stock_of(Shelf *shelves, uint32_t good) {
    return &shelves[good / BATCH].stock[good % BATCH];
}

static inline int64_t *pending_of(Shelf *shelves, uint32_t good) {
    return &shelves[good / BATCH].pending[good % BATCH];
}

static inline uint8_t *role_of(Shelf *shelves, uint32_t good) {
    return &shelves[good / BATCH].role[good % BATCH];
}

// Adds units to a stock, or takes them if negative. What overflows the cap is lost.
static inline void stock_add(int32_t *stock, const Tariff *tariff, int64_t quantity) {
    *stock = (int32_t)MIN(*stock + quantity * STOCK_UNIT, tariff->curve.cap);
}

#endif
