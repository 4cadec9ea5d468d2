#include "observation.h"

#include <string.h>

uint32_t feature_count(const Format *format) {
    return SHIP_FEATURES + format->goods * GOOD_FEATURES + (uint32_t)horizon_features(format);
}

static float share(double part, double whole) {
    return whole > 0 ? feature(part / whole) : 0;
}

static void describe_ship(const Episode *episode, float *row) {
    const Seat *seat = &episode->seat;
    const double credits = (double)seat->ship.credits, hold = (double)seat->ship.cargo_hold;
    row[ORR_GYM_TIME_LEFT] = share((double)(episode->last_tick - orr_world_tick(seat->world)),
                                   (double)seat->format->episode_ticks);
    row[ORR_GYM_FUNDS] = share(credits, credits + hold * seat->format->dearest_price);
    row[ORR_GYM_LOAD] = share((double)seat->ship.cargo, hold);
    row[ORR_GYM_AT_MARKET] = episode->at_market;
}

static void describe_good(const Episode *episode, uint32_t good, float *row) {
    const orr_offer *offer = &episode->offers[good];
    const double hold = (double)episode->seat.ship.cargo_hold;
    const double base = episode->seat.format->base_prices[good];
    row[ORR_GYM_HELD] = share((double)offer->held, hold);
    row[ORR_GYM_BUY_PRICE] = share(offer->buy_price, base);
    row[ORR_GYM_SELL_PRICE] = share(offer->sell_price, base);
    row[ORR_GYM_BUYABLE] = share((double)episode_buyable(episode, good), hold);
}

void observation_write(const Episode *episode, float *features) {
    const Format *format = episode->seat.format;
    describe_ship(episode, features);
    features += SHIP_FEATURES;
    for (uint32_t good = 0; good < format->goods; good++, features += GOOD_FEATURES)
        describe_good(episode, good, features);
    memcpy(features, episode->horizon.features, horizon_features(format) * sizeof *features);
}

void mask_write(const Episode *episode, uint8_t *mask) {
    const Format *format = episode->seat.format;
    mask[WAIT_ACTION] = 1;
    for (uint32_t good = 0; good < format->goods; good++) {
        mask[FIRST_BUY_ACTION + good] = episode_buyable(episode, good) > 0;
        mask[first_sell_action(format) + good] = episode_sellable(episode, good) > 0;
    }
    for (uint32_t i = 0; i < format->destinations; i++)
        mask[first_journey_action(format) + i] = i < episode->horizon.count;
}
