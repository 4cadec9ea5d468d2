#include "economy/changes.h"

#include "economy/dock.h"

static Shelf *open_market(Economy *economy, uint32_t port, int64_t tick) {
    const Moment now = moment_at(&economy->atlas->timetable, tick);
    return news_open_market(&economy->news, port, &now);
}

void economy_set_stock(Economy *economy, uint32_t port, uint32_t good, int32_t units,
                       int64_t tick) {
    *stock_of(open_market(economy, port, tick), good) = units * STOCK_UNIT;
}

void economy_set_role(Economy *economy, uint32_t port, uint32_t good, Role role, int64_t tick) {
    *role_of(open_market(economy, port, tick), good) = (uint8_t)role;
}

// Marks the systems fewer than `lanes` lanes away. A mark says how far it has spread already.
static void disturb(uint8_t *marks, const Galaxy *galaxy, uint32_t system, uint8_t lanes) {
    if (marks[system] >= lanes) return;
    marks[system] = lanes;
    for (uint32_t gate = 0; gate < galaxy_gate_count(galaxy, system); gate++)
        disturb(marks, galaxy, galaxy_links(galaxy, system)[gate].to, (uint8_t)(lanes - 1));
}

void economy_note_lane(Economy *economy, const LaneChange *change) {
    const Galaxy *galaxy = economy->atlas->galaxy;
    const uint32_t lane = change->lane;
    const LaneState first = lane_as_generated(galaxy, lane);
    if (change->state.danger == first.danger && change->state.closures == first.closures) return;
    const uint8_t range = (uint8_t)economy->atlas->timetable.range;
    disturb(economy->disturbed, galaxy, galaxy->lanes[lane].a, range);
    disturb(economy->disturbed, galaxy, galaxy->lanes[lane].b, range);
}

int64_t economy_lane_memory(const Economy *economy) {
    const Timetable *timetable = &economy->atlas->timetable;
    const NewsRules *news = &economy->atlas->rules->news;
    const int64_t steps =
        (int64_t)timetable->longest_trip + economy->logbook.remembered + 2LL * REVIEW_STEPS;
    return steps * timetable->ticks_per_step + (news->reach + 1) * news->delay.ticks;
}

uint32_t economy_trader_count(const Economy *economy) {
    uint32_t count = 0;
    for (uint32_t slot = 0; slot < economy->traders.slots; slot++)
        count += !slot_is_vacant(&economy->traders, slot);
    return count;
}

uint32_t economy_starting_port(const Economy *economy, uint32_t slot) {
    Random random = random_stream(economy->history_key, PURPOSE('b', 'o', 'r', 'n'),
                                  trader_id(&economy->traders, slot));
    return random_below(&random, economy->markets.port_count);
}

// The first vacant slot from `slot` on, or else the one after the last.
static uint32_t free_slot(const Traders *traders, uint32_t slot) {
    while (slot < traders->slots && !slot_is_vacant(traders, slot)) slot++;
    return slot;
}

orr_id economy_next_trader_id(const Economy *economy) {
    const Traders *traders = &economy->traders;
    const uint32_t slot = free_slot(traders, 0);
    return slot < traders->slots ? trader_id(traders, slot) : id_pack(ID_TRADER, slot, 0);
}

bool economy_add_traders(Economy *economy, uint32_t count, uint32_t group, uint32_t port,
                         int64_t tick) {
    Traders *traders = &economy->traders;
    if (!traders_reserve(traders, &economy->allocator, economy_trader_count(economy) + count))
        return false;
    const Step now = moment_at(&economy->atlas->timetable, tick).step;
    for (uint32_t slot = 0; count > 0; count--, slot++) {
        slot = free_slot(traders, slot);
        if (slot == traders->slots) traders->items[traders->slots++] = (Trader){0};
        launch_trader(economy, slot, group,
                      port == NO_INDEX ? economy_starting_port(economy, slot) : port, now);
    }
    economy->next_step = now + 1;
    return true;
}

void economy_remove_trader(Economy *economy, uint32_t slot, int64_t tick) {
    Trader *trader = &economy->traders.items[slot];
    news_expect(&economy->news, trader->plan.destination, trader->plan.good, -trader->plan.expected,
                moment_at(&economy->atlas->timetable, tick).epoch);
    inbound_leave(&economy->traders, slot);
    if (trader->page)
        logbook_latest(&economy->logbook, trader)->cut =
            moment_at(&economy->atlas->timetable, tick).step;
    trader->generation = next_generation(trader->generation);
    economy->traders.dues[slot].step = NEVER;
}

bool economy_void_delivery(Economy *economy, uint32_t slot, int64_t tick) {
    Trader *trader = &economy->traders.items[slot];
    if (trader->fate.lost & LOST_TO_ATTACK) return false;
    news_expect(&economy->news, trader->plan.destination, trader->plan.good, -trader->plan.expected,
                moment_at(&economy->atlas->timetable, tick).epoch);
    trader->plan.expected = 0;
    trader->fate.lost |= LOST_TO_ATTACK;
    if (trader->page) logbook_latest(&economy->logbook, trader)->fate = trader->fate;
    return true;
}

void economy_rekey(Economy *economy, uint64_t history_key) {
    economy->history_key = random_at(history_key, PURPOSE('t', 'r', 'i', 'p'));
}

void economy_refate(Economy *economy, uint32_t slot, const Fate *fate, Step ends) {
    Trader *trader = &economy->traders.items[slot];
    const uint16_t attacked = trader->fate.lost & LOST_TO_ATTACK;
    trader->fate = *fate;
    trader->fate.lost |= attacked;
    economy->traders.dues[slot].step = ends;
    economy->next_step = MIN(economy->next_step, ends);
    if (!trader->page) return;
    logbook_latest(&economy->logbook, trader)->fate = trader->fate;
    logbook_latest(&economy->logbook, trader)->ends = ends;
}
