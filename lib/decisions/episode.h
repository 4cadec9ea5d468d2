// One game of a merchant, taken a decision at a time, as orrery/gym.h describes it.
#ifndef ORRERY_DECISIONS_EPISODE_H
#define ORRERY_DECISIONS_EPISODE_H

#include "horizon.h"

// What the last decision led to.
typedef struct Outcome {
    int64_t reward;
    bool terminated, truncated, refused;
} Outcome;

typedef struct Episode {
    Outcome outcome;
    uint32_t decisions;
    uint64_t last_tick;
    bool at_market;
    Seat seat;
    orr_offer offers[MOST_GOODS]; // away from a market, only `held` isn't 0
    Horizon horizon;
} Episode;

enum { WAIT_ACTION = 0, FIRST_BUY_ACTION = 1 };

static inline uint32_t first_sell_action(const Format *format) {
    return FIRST_BUY_ACTION + format->goods;
}

static inline uint32_t first_journey_action(const Format *format) {
    return first_sell_action(format) + format->goods;
}

static inline bool is_trade_action(const Format *format, uint32_t action) {
    return action >= FIRST_BUY_ACTION && action < first_journey_action(format);
}

static inline uint32_t action_count(const Format *format) {
    return first_journey_action(format) + format->destinations;
}

static inline bool episode_is_over(const Episode *episode) {
    return episode->outcome.terminated || episode->outcome.truncated;
}

// The caller sets the seat's world and format, and the horizon's features. These three leave any
// failure in the seat's error.
void episode_begin(Episode *episode);
// For a new world, whose ship is beside the home world.
void episode_begin_docked(Episode *episode);
void episode_decide(Episode *episode, uint32_t action);

// The units that a trade would move now, or 0 if it can't be made.
int64_t episode_buyable(const Episode *episode, uint32_t good);
int64_t episode_sellable(const Episode *episode, uint32_t good);

#endif
