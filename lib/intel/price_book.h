// The prices that one player has noted down, for a bounded number of ports.
#ifndef ORRERY_INTEL_PRICE_BOOK_H
#define ORRERY_INTEL_PRICE_BOOK_H

#include "base/table.h"
#include "economy/news.h"

#include <orrery/trade.h>

// One port's prices at one time.
typedef struct PriceReport {
    int64_t tick;
    enum orr_price_source source;
    Prices prices[MAX_GOODS / BATCH];
} PriceReport;

// Over the base price.
static inline float report_price(const PriceReport *report, uint32_t good) {
    return report->prices[good / BATCH].of[good % BATCH];
}

// Later is fresher, and in one tick what was seen is fresher than what was heard.
static inline int64_t freshness(int64_t tick, enum orr_price_source source) {
    return 2 * tick + (source == ORR_PRICE_SEEN);
}

// One shelf of a report. A port has all of its pages or none.
typedef struct PricePage {
    uint32_t key; // the port times the number of shelves, plus the shelf
    Prices prices;
    int64_t freshness;
} PricePage;

typedef struct PriceBook {
    Table pages;
} PriceBook;

// Makes all the room that a book will ever need.
bool price_book_reserve(PriceBook *book, const Atlas *atlas, const Allocator *allocator);

// False if it has nothing on that port.
bool price_book_read(const PriceBook *book, const Atlas *atlas, uint32_t port, PriceReport *report);
// Keeps a report unless it has a fresher one. A full book first drops its stalest ports.
void price_book_note(PriceBook *book, const Atlas *atlas, uint32_t port, const PriceReport *report);

// The ports in a book are numbered from 0, in order.
uint32_t price_book_count(const PriceBook *book, const Atlas *atlas);
uint32_t price_book_port(const PriceBook *book, const Atlas *atlas, uint32_t number);

void price_book_walk(PriceBook *book, const Atlas *atlas, const Allocator *allocator, int64_t now,
                     Codec *codec);

#endif
