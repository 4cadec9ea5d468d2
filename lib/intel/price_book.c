#include "intel/price_book.h"

// A full book frees one port in this many, so that it seldom has to.
enum { DROPPED_SHARE = 8 };

static uint32_t most_ports(const Atlas *atlas) {
    return MIN(atlas->ports.count, (uint32_t)atlas->rules->trade.remembered_ports);
}

static PricePage *first_page(const PriceBook *book, const Atlas *atlas, uint32_t number) {
    return table_at(&book->pages, number * atlas->tariff.shelves);
}

bool price_book_reserve(PriceBook *book, const Atlas *atlas, const Allocator *allocator) {
    return table_reserve(&book->pages, allocator,
                         (uint64_t)most_ports(atlas) * atlas->tariff.shelves);
}

uint32_t price_book_count(const PriceBook *book, const Atlas *atlas) {
    return book->pages.count / atlas->tariff.shelves;
}

uint32_t price_book_port(const PriceBook *book, const Atlas *atlas, uint32_t number) {
    return first_page(book, atlas, number)->key / atlas->tariff.shelves;
}

bool price_book_read(const PriceBook *book, const Atlas *atlas, uint32_t port,
                     PriceReport *report) {
    const PricePage *pages = table_find(&book->pages, port * atlas->tariff.shelves);
    if (!pages) return false;
    report->tick = pages->freshness / 2;
    report->source = pages->freshness % 2 ? ORR_PRICE_SEEN : ORR_PRICE_HEARD;
    for (uint32_t shelf = 0; shelf < atlas->tariff.shelves; shelf++)
        report->prices[shelf] = pages[shelf].prices;
    return true;
}

static uint32_t count_staler(const PriceBook *book, const Atlas *atlas, int64_t bound) {
    uint32_t staler = 0;
    for (uint32_t i = 0; i < price_book_count(book, atlas); i++)
        staler += first_page(book, atlas, i)->freshness < bound;
    return staler;
}

// Of ports that are equally stale, the lowest go first. Bisecting for the cut needs no memory.
static void drop_stalest(PriceBook *book, const Atlas *atlas, uint32_t wanted) {
    int64_t cut = 0;
    for (int64_t stride = freshness(MAX_EXACT + 1, ORR_PRICE_HEARD); stride > 0; stride /= 2)
        if (count_staler(book, atlas, cut + stride) < wanted) cut += stride;
    uint32_t ties = wanted - count_staler(book, atlas, cut), kept = 0;
    for (uint32_t i = 0; i < price_book_count(book, atlas); i++) {
        const PricePage *pages = first_page(book, atlas, i);
        if (pages->freshness == cut && ties > 0)
            ties--;
        else if (pages->freshness >= cut)
            memmove(first_page(book, atlas, kept++), pages, atlas->tariff.shelves * sizeof *pages);
    }
    table_shorten(&book->pages, kept * atlas->tariff.shelves);
}

void price_book_note(PriceBook *book, const Atlas *atlas, uint32_t port,
                     const PriceReport *report) {
    const uint32_t shelves = atlas->tariff.shelves;
    const int64_t fresh = freshness(report->tick, report->source);
    PricePage *pages = table_find(&book->pages, port * shelves);
    if (pages && pages->freshness > fresh) return;
    if (!pages && price_book_count(book, atlas) == most_ports(atlas))
        drop_stalest(book, atlas, 1 + most_ports(atlas) / DROPPED_SHARE);
    for (uint32_t shelf = 0; shelf < shelves; shelf++) {
        PricePage *page = pages ? &pages[shelf] : table_put(&book->pages, port * shelves + shelf);
        page->prices = report->prices[shelf];
        page->freshness = fresh;
    }
}

static void walk_page(PricePage *page, uint32_t shelf, const Atlas *atlas, int64_t now,
                      Codec *codec) {
    const uint32_t goods = MIN(BATCH, atlas->tariff.goods - shelf * BATCH);
    CODEC(codec, page->freshness);
    prices_walk(&page->prices, goods, codec);
    if (!codec_reading(codec)) return;
    const PricePage *first = page - shelf;
    const bool whole = first->key % atlas->tariff.shelves == 0 && page->key == first->key + shelf &&
                       page->freshness == first->freshness;
    codec_require(
        codec, whole && page->freshness >= 0 && page->freshness <= freshness(now, ORR_PRICE_SEEN),
        "a known price is impossible");
}

void price_book_walk(PriceBook *book, const Atlas *atlas, const Allocator *allocator, int64_t now,
                     Codec *codec) {
    const uint32_t shelves = atlas->tariff.shelves;
    table_walk_keys(&book->pages, allocator, atlas->ports.count * shelves, codec);
    codec_require(codec,
                  book->pages.count % shelves == 0 &&
                      price_book_count(book, atlas) <= most_ports(atlas),
                  "the number of known prices is impossible");
    for (uint32_t i = 0; i < book->pages.count && codec_ok(codec); i++)
        walk_page(table_at(&book->pages, i), i % shelves, atlas, now, codec);
}
