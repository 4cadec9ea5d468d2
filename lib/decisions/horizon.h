// The ports that a ship is offered: the nearest by its chart, with their last-known prices.
#ifndef ORRERY_DECISIONS_HORIZON_H
#define ORRERY_DECISIONS_HORIZON_H

#include "seat.h"

enum {
    MOST_DESTINATIONS = 256, // and the systems that are searched for them
    SHIP_FEATURES = ORR_GYM_AT_MARKET + 1,
    GOOD_FEATURES = ORR_GYM_BUYABLE + 1,
    PORT_FEATURES = ORR_GYM_NEWS_AGE + 1
};

// A system, and the best way to it.
typedef struct Way {
    orr_id system;
    double danger;
    uint32_t jumps;
    uint32_t before; // the index of the way that this one extends
} Way;

typedef struct Destination {
    orr_id port;
    uint32_t way;
} Destination;

typedef struct Horizon {
    uint32_t way_count, count;
    float *features; // a row for each destination that the format has room for
    Way ways[MOST_DESTINATIONS];
    Destination destinations[MOST_DESTINATIONS];
} Horizon;

static inline size_t destination_features(const Format *format) {
    return PORT_FEATURES + (size_t)format->goods;
}

static inline size_t horizon_features(const Format *format) {
    return format->destinations * destination_features(format);
}

static inline float feature(double value) {
    return value < ORR_GYM_FEATURE_CAP ? (float)value : (float)ORR_GYM_FEATURE_CAP;
}

void horizon_scan(Horizon *horizon, Seat *seat);

#endif
