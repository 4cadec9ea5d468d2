// The economy's clock. Everything that traders do happens on a lattice of equal steps, and this is
// the rules' durations in those steps.
#ifndef ORRERY_ECONOMY_TIMETABLE_H
#define ORRERY_ECONOMY_TIMETABLE_H

#include "rules/rules.h"

typedef uint32_t Step;

#define NEVER UINT32_MAX
// Leaves room above it for any trip that is still under way.
#define LAST_STEP (UINT32_MAX / 2)

typedef struct Timetable {
    int64_t ticks_per_step;
    Step epoch, dock, lane, delay, least_leg, board_memory;
    Step shortest_trip;     // from one dock to the next
    Step shortest_crossing; // no trip to another system takes less
    Step longest_trip;
    uint32_t range; // the lanes within which any group plans
} Timetable;

// One tick, in each of the economy's measures.
typedef struct Moment {
    int64_t tick;
    Step step;      // the latest at or before it
    uint32_t epoch; // likewise
    Step phase;     // the steps since that epoch
} Moment;

Timetable timetable_of(const Rules *rules);
Moment moment_at(const Timetable *timetable, int64_t tick);

static inline uint64_t tick_of_step(const Timetable *timetable, Step step) {
    return step * (uint64_t)timetable->ticks_per_step;
}

// The steps that a straight flight of `length` px is planned to take.
Step leg_steps(const Rules *rules, double length);

#endif
