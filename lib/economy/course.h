// A plan laid out leg by leg, and where a ship is along it.
#ifndef ORRERY_ECONOMY_COURSE_H
#define ORRERY_ECONOMY_COURSE_H

#include "economy/plans.h"

#include <orrery/economy.h>

// Traders' own routes have at most MAX_RANGE lanes, but nothing here depends on that.
enum { MAX_COURSE_LANES = 40 };

// A straight flight between two objects of a system, and the lane that follows unless it is last.
typedef struct TraderLeg {
    uint32_t system;
    uint8_t from, to; // slots
    uint16_t steps;   // as planned
    uint32_t lane;
    uint16_t danger;
} TraderLeg;

typedef struct TraderCourse {
    double probability;
    uint32_t lanes;
    TraderLeg legs[MAX_COURSE_LANES + 1];
} TraderCourse;

// All that a plan makes public: enough to give the chance of anything on its trip.
typedef struct Courses {
    Step filed, dock, lane, delay;
    Step stay; // after docking, the ship can't leave that system for this long
    double jitter;
    HazardOdds odds;
    uint32_t count;
    TraderCourse items[MAX_ROUTES];
} Courses;

// False as for plan_recall.
bool courses_recall(Courses *courses, const Economy *economy, Surveyor *surveyor, const Plan *plan);

typedef struct Stint {
    Step start, steps;
} Stint;

// When each leg is really flown.
typedef struct Timeline {
    const TraderCourse *course;
    uint32_t count; // fewer than the course's legs for a wreck
    Stint legs[MAX_RANGE + 1];
} Timeline;

void timeline_of(Timeline *timeline, const Courses *courses, const Fate *fate);

// A moment in steps and ticks.
typedef struct Instant {
    Step step;
    int64_t tick, ticks_per_step;
} Instant;

static inline Instant instant_at(const Timetable *timetable, int64_t tick) {
    return (Instant){moment_at(timetable, tick).step, tick, timetable->ticks_per_step};
}

static inline bool stint_holds(Stint stint, Step step) {
    return step - stint.start < stint.steps;
}

// Truth and belief both use this, so that a ship is exactly where its cloud has it.
static inline double stint_progress(Stint stint, const Instant *now) {
    return (double)(now->tick - stint.start * now->ticks_per_step) /
           (double)(stint.steps * now->ticks_per_step);
}

// Between two objects, or at one.
typedef struct Stage {
    uint32_t state; // an orr_trader_state
    orr_id from, to;
} Stage;

Stage stage_at_origin(const TraderCourse *course);
Stage stage_on_leg(const TraderCourse *course, uint32_t leg);
Stage stage_in_lane(const TraderCourse *course, uint32_t lane);
Stage stage_after_docking(const TraderCourse *course);

typedef struct Whereabouts {
    Stage stage;
    uint32_t system; // NO_INDEX unless it can be seen in one
    Stint stint;     // that it is flying
    double progress;
} Whereabouts;

// Where the trader in a slot truly is.
Whereabouts locate_trader(const Economy *economy, Surveyor *surveyor, uint32_t slot, int64_t tick);

#endif
