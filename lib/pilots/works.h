// Research, mining and builds. A function that returns true has set the ship to something.
#ifndef ORRERY_PILOTS_WORKS_H
#define ORRERY_PILOTS_WORKS_H

#include "cockpit.h"

// Starts a project if none is under way. Keys come first.
void keep_researching(Cockpit *cockpit);

// Fills the mineral hold at the nearest cluster in reach.
bool go_mining(Cockpit *cockpit);
bool hold_is_full(const Cockpit *cockpit);

// A build, and the planet of this system to order it at.
typedef struct Job {
    orr_id planet;
    orr_build build;
} Job;

// Finds where the build `wanted` can be ordered once it is paid for. For 0, it finds what best
// widens the ship's reach: a free tether, a better ship, or else the highest tether.
bool find_job(Cockpit *cockpit, uint32_t wanted, Job *job);
// Flies to the planet and orders the build, if the player can pay for it.
bool start_job(Cockpit *cockpit, const Job *job);

#endif
