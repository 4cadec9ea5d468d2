#include "intel/price_knowledge.h"

#include "base/id.h"
#include "base/sort.h"

void knowledge_gather(PriceKnowledge *knowledge, const Economy *economy, const PriceBook *book,
                      Vantage vantage, int64_t tick, uint32_t wanted) {
    const Atlas *atlas = economy->atlas;
    const NewsRules *rules = &atlas->rules->news;
    knowledge->economy = economy;
    knowledge->book = book;
    knowledge->vantage = vantage;
    knowledge->now = moment_at(&atlas->timetable, tick);
    Earshot *earshot = &knowledge->earshot;
    if (vantage.system == NO_INDEX) {
        *earshot = (Earshot){0};
        return;
    }
    earshot_seek(earshot, atlas->galaxy, economy->lanes, vantage.system, tick,
                 (uint32_t)rules->reach, wanted);
    for (uint32_t hops = 0; hops <= earshot->sources[earshot->count - 1].hops; hops++) {
        const Lag lag = news_lag(&atlas->timetable, hops * rules->delay.ticks);
        knowledge->epochs[hops] = knowledge->now.epoch - news_age(lag, &knowledge->now);
    }
}

// Spare places are priced too, so that the compiler can use vectors. Nothing reads them.
static void price_shelf(const Tariff *tariff, const Shelf *shelf, Prices *prices) {
    for (uint32_t good = 0; good < BATCH; good++)
        prices->of[good] = (float)tariff_relative_price(tariff, shelf->stock[good]);
}

static void look(const Economy *economy, uint32_t port, int64_t tick, PriceReport *report) {
    const Tariff *tariff = &economy->atlas->tariff;
    Shelf spare[MAX_GOODS / BATCH];
    const Shelf *shelves = market_shelves(&economy->markets, port);
    if (economy->markets.settled[port] != tick) { // a ship often leaves as it trades
        market_read(&economy->markets, port, tick, spare);
        shelves = spare;
    }
    report->tick = tick;
    report->source = ORR_PRICE_SEEN;
    for (uint32_t shelf = 0; shelf < tariff->shelves; shelf++)
        price_shelf(tariff, &shelves[shelf], &report->prices[shelf]);
}

static int64_t published(const PriceKnowledge *knowledge, uint32_t hops) {
    return knowledge->epochs[hops] * knowledge->economy->news.ticks_per_epoch;
}

static void listen_to(const PriceKnowledge *knowledge, uint32_t port, uint32_t hops,
                      PriceReport *report) {
    report->tick = published(knowledge, hops);
    report->source = ORR_PRICE_HEARD;
    news_read(&knowledge->economy->news, port, knowledge->epochs[hops], report->prices);
}

bool knowledge_report(const PriceKnowledge *knowledge, uint32_t port, PriceReport *report) {
    const Atlas *atlas = knowledge->economy->atlas;
    if (port == knowledge->vantage.port) {
        look(knowledge->economy, port, knowledge->now.tick, report);
        return true;
    }
    const bool noted = price_book_read(knowledge->book, atlas, port, report);
    const uint32_t hops = earshot_hops(&knowledge->earshot, atlas->ports.items[port].system);
    if (hops == OUT_OF_EARSHOT) return noted;
    if (!noted || report->tick < published(knowledge, hops))
        listen_to(knowledge, port, hops, report);
    return true;
}

int32_t knowledge_stock(const PriceKnowledge *knowledge, uint32_t port, uint32_t good,
                        float price) {
    if (port == knowledge->vantage.port) {
        Shelf shelves[MAX_GOODS / BATCH];
        market_read(&knowledge->economy->markets, port, knowledge->now.tick, shelves);
        return *stock_of(shelves, good);
    }
    const Tariff *tariff = &knowledge->economy->atlas->tariff;
    const double stock = (1 - maths_log(price)) / tariff->slope + 0.5;
    return (int32_t)CLAMP(stock, 0, tariff->curve.cap);
}

// Merges the systems in earshot, once sorted, with those in the book.
void knowledge_each_system(const PriceKnowledge *knowledge,
                           void (*visit)(void *context, uint32_t system), void *context) {
    const Atlas *atlas = knowledge->economy->atlas;
    const Earshot *earshot = &knowledge->earshot;
    uint64_t records[2][MAX_EARSHOT];
    for (uint32_t i = 0; i < earshot->count; i++)
        records[0][i] = (uint64_t)earshot->sources[i].system << 32;
    const uint64_t *heard =
        sort_by_key(records[0], records[1], earshot->count, atlas->galaxy->system_count);
    const uint32_t noted_count = price_book_count(knowledge->book, atlas);
    uint32_t visited = NO_INDEX;
    for (uint32_t i = 0, j = 0; i < earshot->count || j < noted_count;) {
        const uint32_t next_heard = i < earshot->count ? (uint32_t)(heard[i] >> 32) : NO_INDEX;
        const uint32_t next_noted =
            j < noted_count ? atlas->ports.items[price_book_port(knowledge->book, atlas, j)].system
                            : NO_INDEX;
        const uint32_t system = MIN(next_heard, next_noted);
        i += next_heard == system;
        j += next_noted == system;
        if (system != visited) visit(context, system);
        visited = system;
    }
}

void note_market_seen(PriceBook *book, const Economy *economy, uint32_t port, int64_t tick) {
    PriceReport report;
    look(economy, port, tick, &report);
    price_book_note(book, economy->atlas, port, &report);
}

// The farthest come first, so that a book too small for them all keeps the nearest.
void note_news_heard(PriceBook *book, const Economy *economy, uint32_t system, int64_t tick) {
    const uint32_t *first = economy->atlas->ports.first;
    PriceKnowledge knowledge;
    knowledge_gather(&knowledge, economy, book, (Vantage){system, NO_INDEX}, tick, NO_INDEX);
    for (uint32_t i = knowledge.earshot.count; i-- > 0;) {
        const Source source = knowledge.earshot.sources[i];
        for (uint32_t port = first[source.system]; port < first[source.system + 1]; port++) {
            PriceReport report;
            listen_to(&knowledge, port, source.hops, &report);
            price_book_note(book, economy->atlas, port, &report);
        }
    }
}

// A reader who is some lanes from a closure stops hearing through it as many delays later.
int64_t news_next_cutoff(const Economy *economy, int64_t tick) {
    const NewsRules *rules = &economy->atlas->rules->news;
    int64_t next = INT64_MAX;
    for (uint32_t i = 0; rules->delay.ticks && i < economy->lanes->count; i++) {
        const LaneChange *change = &economy->lanes->changes[i];
        if (!(change->state.closures & ORR_CLOSED_TO_NEWS)) continue;
        const int64_t hops = (tick + 1 - change->tick) / rules->delay.ticks + 1;
        if (hops < rules->reach) next = MIN(next, change->tick + hops * rules->delay.ticks - 1);
    }
    return next;
}
