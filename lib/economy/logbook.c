#include "economy/logbook.h"

enum { FOLLOWED_PER_SYSTEM = 64, LEAST_PAGES = 256, DEEPEST_PAGE = 256 };

void logbook_lay_out(Logbook *logbook, const Atlas *atlas, uint32_t news_epochs, Block *state) {
    const Timetable *timetable = &atlas->timetable;
    const CloudRules *rules = &atlas->rules->clouds;
    const uint32_t traders = (uint32_t)atlas->rules->traders.count;
    const uint32_t systems = atlas->galaxy->system_count;
    // The spare half is for the traders that a host adds.
    const uint32_t likely = MAX(2 * traders, LEAST_PAGES);
    logbook->capacity = rules->enabled ? MIN(likely, (uint32_t)rules->max_followed) : 0;
    logbook->stride =
        traders <= logbook->capacity ? 1 : 1 + traders / systems / FOLLOWED_PER_SYSTEM;
    logbook->horizon = news_epochs * timetable->epoch;
    logbook->remembered =
        logbook->horizon + (Step)(rules->linger.ticks / timetable->ticks_per_step);
    logbook->depth =
        MIN((logbook->horizon + REVIEW_STEPS) / timetable->shortest_trip + 2, DEEPEST_PAGE);
    logbook->attention = block_array(state, systems, sizeof(Attention));
}

static void lay_out_pages(Logbook *logbook) {
    logbook->order = block_array(&logbook->block, logbook->capacity, sizeof *logbook->order);
    logbook->pages = block_array(&logbook->block, logbook->capacity, sizeof(Page));
    logbook->trips =
        block_array(&logbook->block, (uint64_t)logbook->capacity * logbook->depth, sizeof(Trip));
}

bool logbook_allocate(Logbook *logbook, const Allocator *allocator) {
    lay_out_pages(logbook);
    if (!block_allocate(&logbook->block, allocator)) return false;
    lay_out_pages(logbook);
    return true;
}

void logbook_clear(Logbook *logbook) {
    logbook->count = logbook->used = 0;
}

void logbook_copy(Logbook *logbook, const Logbook *source) {
    logbook->count = source->count;
    logbook->used = source->used;
    memcpy(logbook->order, source->order, source->used * sizeof *source->order);
    memcpy(logbook->pages, source->pages, source->used * sizeof(Page));
    for (uint32_t page = 0; page < source->used; page++)
        for (uint32_t place = 0; place < source->pages[page].count; place++)
            *logbook_trip(logbook, page, place) = *logbook_trip(source, page, place);
}

void logbook_open(Logbook *logbook, Trader *trader, uint32_t slot) {
    uint32_t *order = logbook->order;
    const uint32_t page = logbook->count < logbook->used ? order[logbook->count] : logbook->used++;
    uint32_t at = logbook->count++;
    for (; at > 0 && logbook->pages[order[at - 1]].slot > slot; at--) order[at] = order[at - 1];
    order[at] = page;
    logbook->pages[page] = (Page){.slot = slot};
    trader->page = page + 1;
}

void logbook_drop(Logbook *logbook, uint32_t page, uint32_t trips) {
    const size_t row = logbook->capacity, kept = logbook->pages[page].count - trips;
    Trip *to = logbook_trip(logbook, page, 0);
    const Trip *from = logbook_trip(logbook, page, trips);
    for (size_t at = 0; at < kept * row; at += row) to[at] = from[at];
    logbook->pages[page].count = (uint16_t)kept;
}

void logbook_age(Logbook *logbook, Step now) {
    const Step oldest = now - MIN(now, logbook->horizon);
    for (uint32_t at = 0; at < logbook->count; at++) {
        const uint32_t page = logbook->order[at];
        uint32_t old = logbook->pages[page].count - 1U;
        while (old > 0 && logbook_trip(logbook, page, old - 1)->plan.filed >= oldest) old--;
        logbook->pages[page].old = (uint8_t)old;
    }
}

void logbook_trim(Logbook *logbook, Traders *traders) {
    uint32_t kept = 0;
    for (uint32_t at = 0; at < logbook->count; at++) {
        const uint32_t number = logbook->order[at];
        Page *page = &logbook->pages[number];
        if (!page->wanted) {
            traders->items[page->slot].page = page->count = 0;
            continue;
        }
        page->wanted = false;
        if (page->old) logbook_drop(logbook, number, page->old);
        logbook->order[at] = logbook->order[kept];
        logbook->order[kept++] = number;
    }
    logbook->count = kept;
}
