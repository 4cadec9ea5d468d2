// How lanes have changed since the galaxy was made. Distant readers hear of a change late, and a
// plan keeps the dangers it was filed under, so the recent past is kept beside the present.
#ifndef ORRERY_GALAXY_LANE_LOG_H
#define ORRERY_GALAXY_LANE_LOG_H

#include "base/codec.h"
#include "galaxy/galaxy.h"

typedef struct LaneState {
    uint16_t danger;
    uint8_t closures; // any of orr_lane_closure: those in `decreed`, and what dead gates add
    uint8_t decreed;  // by the host
    GateStates gates;
} LaneState;

static inline LaneState lane_state(uint16_t danger, uint8_t decreed, GateStates gates) {
    return (LaneState){danger, (uint8_t)(decreed | (gates ? ORR_CLOSED_TO_SHIPS : 0)), decreed,
                       gates};
}

static inline LaneState lane_as_generated(const Galaxy *galaxy, uint32_t lane) {
    return lane_state(galaxy->lanes[lane].danger, 0, galaxy->lanes[lane].gates);
}

void lane_state_walk(LaneState *state, const Rules *rules, Codec *codec);

typedef struct LaneChange {
    int64_t tick;
    uint32_t lane;
    LaneState state;
} LaneChange;

// A zeroed one is empty.
typedef struct LaneLog {
    LaneChange *changes; // by lane, then tick
    uint32_t count, capacity;
} LaneLog;

// A lane's last change at or before `tick`, or NULL.
const LaneChange *lane_change_at(const LaneLog *log, uint32_t lane, int64_t tick);
// A lane's state after every change made at or before `tick`.
LaneState lane_state_at(const LaneLog *log, const Galaxy *galaxy, uint32_t lane, int64_t tick);

static inline uint16_t lane_danger_at(const LaneLog *log, const Galaxy *galaxy, uint32_t lane,
                                      int64_t tick) {
    const LaneChange *change = log->count ? lane_change_at(log, lane, tick) : NULL;
    return change ? change->state.danger : galaxy->lanes[lane].danger;
}

// Adds a change, and forgets what its lane was like before `oldest_needed`.
bool lane_log_add(LaneLog *log, const Allocator *allocator, LaneChange change,
                  int64_t oldest_needed);

// Copying comes in two halves, so that a world can reserve everything before it changes anything.
bool lane_log_reserve_like(LaneLog *log, const Allocator *allocator, const LaneLog *source);
void lane_log_copy(LaneLog *log, const LaneLog *source);

void lane_log_free(LaneLog *log, const Allocator *allocator);
void lane_log_walk(LaneLog *log, const Allocator *allocator, const Galaxy *galaxy, int64_t now,
                   Codec *codec);

#endif
