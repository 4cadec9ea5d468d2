// A fleet ship's standing order, and how far it has got.
#ifndef ORRERY_FLEET_DUTY_H
#define ORRERY_FLEET_DUTY_H

#include "fleet/way.h"

#include <orrery/fleet.h>

typedef enum DutyStage {
    STAGE_PLANNING,  // it waits a tick, before which its way is planned
    STAGE_UNDER_WAY, // on a stretch or in a lane
    STAGE_WORKING,   // at a stop
    STAGE_IDLE,      // at a stop, until something else happens
    STAGE_FLOWN      // an escort that is steered each tick, and so is not on a schedule
} DutyStage;

// An order that plies a route loads at the first and unloads at the second. An escort has the last
// two places that it made for, and others have the first.
enum { SOURCE, SINK, STOP_COUNT };

// A zeroed one is no order.
typedef struct Duty {
    uint8_t kind; // an orr_standing_order_kind, or 0
    uint8_t stage;
    uint8_t bound_for;
    uint32_t next;     // the stretch that it is on
    int64_t until;     // when its stage or its stretch ends
    uint32_t obstacle; // the status with which planning failed

    uint32_t goal; // an orr_route_goal
    uint32_t good;
    double max_price;    // or 0
    int32_t ore_missing; // as the gate that it repairs last showed
    orr_id leader;
    double pace;      // its leader's speed if they set out together, or else 0
    uint32_t station; // its place in the leader's formation

    // These spare an escort from working out the same aim again. Neither is saved.
    int64_t set_out_at; // on the way that it is flying, or 0
    int64_t aimed_for;  // its leader's `set_out_at`, if its stop is the end of that way, or else 0

    // A stop keeps the point where the ship first came to it, so that each round is like the last
    // and the ways to both can be used again.
    Stop stops[STOP_COUNT];
    FleetWay ways[STOP_COUNT];
} Duty;

static inline FleetWay *duty_way(const Duty *duty) {
    return (FleetWay *)&duty->ways[duty->bound_for];
}

static inline bool stop_exists(const Stop *stop) {
    return stop->system != NO_INDEX;
}

// Drops the points that the stops at bodies have kept, and the ways but for one that is being
// flown.
void duty_forget_ways(Duty *duty);

void duty_walk(Duty *duty, const Galaxy *galaxy, Codec *codec);

#endif
