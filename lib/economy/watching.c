#include "economy/watching.h"
#include "base/sort.h"

#include "economy/plans.h"

// Lanes that are closed now may have been open when a plan was filed.
static void find_systems_in_range(Earshot *found, const Atlas *atlas, uint32_t system) {
    earshot_find(found, atlas->galaxy, &(LaneLog){0}, system, 0, atlas->timetable.range);
}

void economy_attend(Economy *economy, uint32_t system, int change) {
    Attention *attention = economy->logbook.attention;
    Earshot *found = &economy->workers->surveyor.earshot;
    find_systems_in_range(found, economy->atlas, system);
    attention[system].inside = (uint16_t)(attention[system].inside + change);
    for (const Source *near = found->sources; near < found->sources + found->count; near++)
        attention[near->system].near = (uint16_t)(attention[near->system].near + change);
}

uint32_t traders_near(const Economy *economy, Earshot *scratch, uint32_t system, uint64_t *slots) {
    const Traders *traders = &economy->traders;
    uint32_t count = 0;
    find_systems_in_range(scratch, economy->atlas, system);
    for (const Source *near = scratch->sources; near < scratch->sources + scratch->count; near++)
        for (uint32_t place = traders->inbound[near->system].next; place != near->system;
             place = traders->inbound[place].next, count++)
            if (slots) slots[count] = place - traders->systems;
    return count;
}

static bool passes_a_player(Economy *economy, uint32_t slot) {
    const Trader *trader = &economy->traders.items[slot];
    if (slot_is_vacant(&economy->traders, slot)) return false;
    const TradeRoute *routes;
    const TradeRoute *route = route_recall(economy, &economy->workers->surveyor, &trader->plan,
                                           trader->fate.branch, &routes);
    return route && route_is_watched(&economy->logbook, routes, route);
}

static bool needs_page(Economy *economy, uint32_t slot) {
    return !economy->traders.items[slot].page && slot % economy->logbook.stride == 0 &&
           passes_a_player(economy, slot);
}

void economy_page_passers(Economy *economy, uint32_t system) {
    if (economy->logbook.count == economy->logbook.capacity) return;
    uint64_t *slots = economy->traders.order;
    const uint32_t near = traders_near(economy, &economy->workers->surveyor.earshot, system, slots);
    uint32_t count = 0;
    for (uint32_t i = 0; i < near; i++)
        if (needs_page(economy, (uint32_t)slots[i])) slots[count++] = slots[i];
    economy_open_pages(economy, slots, count);
}

void economy_open_page(Economy *economy, uint32_t slot) {
    Logbook *logbook = &economy->logbook;
    Trader *trader = &economy->traders.items[slot];
    FiledPlan filed;
    if (logbook->count == logbook->capacity ||
        !plan_recall(&filed, economy, &economy->workers->surveyor, &trader->plan))
        return;
    logbook_open(logbook, trader, slot);
    logbook_write(logbook, trader, economy->traders.dues[slot].step,
                  trader->plan.filed + filed.tree.latest);
}

void economy_open_pages(Economy *economy, uint64_t *records, uint32_t count) {
    sort_ascending(records, count);
    for (uint32_t i = 0; i < count; i++) economy_open_page(economy, (uint32_t)records[i]);
}

void economy_trim_logbook(Economy *economy) {
    Logbook *logbook = &economy->logbook;
    for (uint32_t at = 0; at < logbook->count; at++) {
        Page *page = &logbook->pages[logbook->order[at]];
        page->wanted = page->wanted || passes_a_player(economy, page->slot);
    }
    logbook_trim(logbook, &economy->traders);
}

void trip_walk(Trip *trip, Economy *economy, Step now, Codec *codec) {
    plan_walk(&trip->plan, economy->atlas, now, codec);
    fate_walk(&trip->fate, codec);
    CODEC(codec, trip->generation);
    CODEC(codec, trip->number);
    CODEC(codec, trip->latest);
    CODEC(codec, trip->ends);
    CODEC(codec, trip->cut);
    if (!codec_reading(codec)) return;
    const bool sound = trip->generation <= ID_DETAIL_MASK && trip->plan.filed < trip->ends &&
                       trip->ends <= trip->latest && (trip->cut <= now || trip->cut == NEVER) &&
                       trip->latest - trip->plan.filed <= economy->atlas->timetable.longest_trip;
    codec_require(codec, sound, "a logged trip is impossible");
}

static void walk_page(Economy *economy, uint32_t at, Step now, Codec *codec) {
    Logbook *logbook = &economy->logbook;
    Page page = codec_reading(codec) ? (Page){0} : logbook->pages[logbook->order[at]];
    CODEC(codec, page.slot);
    CODEC(codec, page.count);
    if (codec_reading(codec)) {
        const bool sound = page.slot < economy->traders.slots && page.count > 0 &&
                           page.count <= logbook->depth &&
                           (at == 0 || page.slot > logbook->pages[logbook->order[at - 1]].slot);
        if (!codec_require(codec, sound, "a page of the logbook is impossible")) return;
        logbook_open(logbook, &economy->traders.items[page.slot], page.slot);
        logbook->pages[logbook->order[at]] = page;
    }
    for (uint32_t place = 0; place < page.count; place++)
        trip_walk(logbook_trip(logbook, logbook->order[at], place), economy, now, codec);
}

void economy_walk_logbook(Economy *economy, Step now, Codec *codec) {
    uint32_t count = economy->logbook.count;
    codec_count(codec, &count, economy->logbook.capacity, sizeof(uint32_t));
    if (codec_reading(codec)) logbook_clear(&economy->logbook);
    for (uint32_t at = 0; at < count && codec_ok(codec); at++) walk_page(economy, at, now, codec);
}
