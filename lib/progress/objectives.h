// Objectives, and winning by them.
#ifndef ORRERY_PROGRESS_OBJECTIVES_H
#define ORRERY_PROGRESS_OBJECTIVES_H

#include "flight/presence.h"
#include "progress/state.h"

static inline bool objective_is_done(const Progress *progress, uint32_t objective) {
    return progress->objectives >> objective & 1;
}

int64_t objective_goal(const Rules *rules, const Objective *objective);
// The galaxy's lane that it names, or NO_INDEX.
uint32_t objective_lane(const Galaxy *galaxy, const Objective *objective);
int64_t objective_reached(Knowledge known, const Objective *objective, const Ship *ship,
                          int64_t credits);
// The first objective that it requires and that isn't done, or NO_INDEX.
uint32_t objective_waits_for(const Progress *progress, const Objective *objective);

// For one that isn't done.
void objective_complete(const Career *career, uint32_t objective);
// Completes each whose goal is reached, unless the player has lost.
void objectives_review(const Career *career, const Ship *ship, int64_t credits);

#endif
