// Builds: one at a time, each ordered at a planet.
#ifndef ORRERY_PROGRESS_BUILDS_H
#define ORRERY_PROGRESS_BUILDS_H

#include "progress/state.h"

// Where a player would order a build, and what they have to pay with.
typedef struct Yard {
    uint32_t system;
    uint32_t site; // a planet, or NO_INDEX
    bool docked;   // there
    int64_t minerals, credits;
} Yard;

typedef struct BuildStatus {
    uint32_t state; // an orr_task_state
    uint32_t lacks; // any of orr_lack
    int64_t missing_minerals, missing_credits;
} BuildStatus;

BuildStatus build_status(Knowledge known, uint32_t build, const Yard *yard);

// For a build that is available, and has been paid for.
void build_start(const Career *career, uint32_t build, const Yard *yard);
void build_run_due(const Career *career);

// Gives a new player the home world's tether, and the builds that they start with.
void build_home(const Career *career);

#endif
