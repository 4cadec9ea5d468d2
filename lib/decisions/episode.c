#include "episode.h"

#include <string.h>

// ---- Looking

static void read_hold(Episode *episode) {
    orr_cargo cargo[MOST_GOODS];
    const size_t count = SEE_ROWS(&episode->seat, cargo, ORR_VIEW_CARGO);
    memset(episode->offers, 0, sizeof episode->offers);
    for (size_t i = 0; i < count; i++) episode->offers[cargo[i].good - 1].held = cargo[i].amount;
}

static uint64_t ticks_left(const Episode *episode) {
    return episode->last_tick - orr_world_tick(episode->seat.world);
}

// A trade takes no time, so it leaves the horizon as it was.
static void take_stock(Episode *episode, bool time_has_passed) {
    Seat *seat = &episode->seat;
    orr_career career = {0};
    SEE_ROW(seat, &career, ORR_VIEW_CAREER);
    SEE_ROW(seat, &seat->ship, ORR_VIEW_SHIP);
    episode->at_market = SEE_ROWS(seat, episode->offers, ORR_VIEW_MARKET) > 0;
    if (!episode->at_market) read_hold(episode);
    if (time_has_passed) horizon_scan(&episode->horizon, seat);
    episode->outcome.terminated = career.won || career.lost;
    episode->outcome.truncated =
        !episode->outcome.terminated &&
        (ticks_left(episode) == 0 || episode->decisions == seat->format->max_decisions);
}

static int64_t within_lot(const Episode *episode, int64_t units) {
    return units < episode->seat.format->lot ? units : episode->seat.format->lot;
}

int64_t episode_buyable(const Episode *episode, uint32_t good) {
    return within_lot(episode, episode->offers[good].most);
}

int64_t episode_sellable(const Episode *episode, uint32_t good) {
    return episode->at_market ? within_lot(episode, episode->offers[good].held) : 0;
}

// ---- Acting

static bool trade(Episode *episode, uint32_t kind, uint32_t good) {
    const int64_t units = (kind == ORR_BUY ? episode_buyable : episode_sellable)(episode, good);
    return units > 0 && seat_order(&episode->seat,
                                   (orr_command){.kind = kind, .item = good + 1, .amount = units});
}

// Gives an order, and flies until it ends. True if that was with the event `success`.
static bool fly(Episode *episode, uint32_t kind, orr_id target, uint32_t success) {
    Seat *seat = &episode->seat;
    return seat_order(seat, (orr_command){.kind = kind, .target = target}) &&
           seat_await(seat, ticks_left(episode), success) == success;
}

// Jump by jump, so that the way flown is the one whose danger was observed. A ship that is stopped
// on the way decides again from there.
static void make_journey(Episode *episode, Destination destination) {
    const Way *ways = episode->horizon.ways;
    for (uint32_t jumps = 1; jumps <= ways[destination.way].jumps; jumps++) {
        const Way *next = &ways[destination.way];
        while (next->jumps > jumps) next = &ways[next->before];
        if (!fly(episode, ORR_TRAVEL, next->system, ORR_EVENT_ENTERED_SYSTEM)) return;
    }
    fly(episode, ORR_DOCK, destination.port, ORR_EVENT_DOCKED);
}

// False if the action can't be taken.
static bool act(Episode *episode, uint32_t action) {
    const Format *format = episode->seat.format;
    if (action < first_sell_action(format))
        return trade(episode, ORR_BUY, action - FIRST_BUY_ACTION);
    if (action < first_journey_action(format))
        return trade(episode, ORR_SELL, action - first_sell_action(format));
    const uint32_t index = action - first_journey_action(format);
    const uint64_t before = ticks_left(episode);
    if (index < episode->horizon.count) make_journey(episode, episode->horizon.destinations[index]);
    return ticks_left(episode) != before;
}

static void pass_time(Episode *episode) {
    const uint64_t wait = episode->seat.format->wait_ticks, left = ticks_left(episode);
    seat_await(&episode->seat, wait < left ? wait : left, 0);
}

void episode_decide(Episode *episode, uint32_t action) {
    const int64_t credits = episode->seat.ship.credits;
    const uint64_t before = ticks_left(episode);
    episode->outcome.refused = action != WAIT_ACTION && !act(episode, action);
    if (action == WAIT_ACTION || episode->outcome.refused) pass_time(episode);
    episode->decisions++;
    take_stock(episode, ticks_left(episode) != before);
    episode->outcome.reward = episode->seat.ship.credits - credits;
}

// ---- Beginning

void episode_begin(Episode *episode) {
    episode->outcome = (Outcome){0};
    episode->decisions = 0;
    episode->last_tick = orr_world_tick(episode->seat.world) + episode->seat.format->episode_ticks;
    take_stock(episode, true);
}

void episode_begin_docked(Episode *episode) {
    orr_object home = {0};
    SEE_ROW(&episode->seat, &home, ORR_VIEW_OBJECTS);
    episode->last_tick = (uint64_t)episode->seat.format->ticks_per_day;
    fly(episode, ORR_DOCK, home.id, ORR_EVENT_DOCKED);
    episode_begin(episode);
}
