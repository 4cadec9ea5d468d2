// All that a player knows of prices at one tick: their book, the bulletins that reach their ship,
// and the market that it is docked at. The last two are read on demand, so listening costs nothing.
// They need noting in the book only before they go out of reach.
#ifndef ORRERY_INTEL_PRICE_KNOWLEDGE_H
#define ORRERY_INTEL_PRICE_KNOWLEDGE_H

#include "economy/earshot.h"
#include "economy/state.h"
#include "intel/price_book.h"

// Where a player's ship is.
typedef struct Vantage {
    uint32_t system; // NO_INDEX where no news comes
    uint32_t port;   // that it is docked at, or NO_INDEX
} Vantage;

typedef struct PriceKnowledge {
    const Economy *economy;
    const PriceBook *book;
    Vantage vantage;
    Moment now;
    uint32_t epochs[MAX_NEWS_REACH + 1]; // of the latest bulletins to have come, by hops
    Earshot earshot;
} PriceKnowledge;

// Unless `wanted` is NO_INDEX, the result serves for the ports of that system alone.
void knowledge_gather(PriceKnowledge *knowledge, const Economy *economy, const PriceBook *book,
                      Vantage vantage, int64_t tick, uint32_t wanted);

// The freshest report on a port. False if there is none.
bool knowledge_report(const PriceKnowledge *knowledge, uint32_t port, PriceReport *report);
// The stock that a report's price implies. At the dock it is exact.
int32_t knowledge_stock(const PriceKnowledge *knowledge, uint32_t port, uint32_t good, float price);

// Visits, in order, every system that may have a known port.
void knowledge_each_system(const PriceKnowledge *knowledge,
                           void (*visit)(void *context, uint32_t system), void *context);

void note_market_seen(PriceBook *book, const Economy *economy, uint32_t port, int64_t tick);
void note_news_heard(PriceBook *book, const Economy *economy, uint32_t system, int64_t tick);

// The first tick after `tick` that may be the last in which somebody hears news from beyond a
// closed lane, or INT64_MAX.
int64_t news_next_cutoff(const Economy *economy, int64_t tick);

#endif
