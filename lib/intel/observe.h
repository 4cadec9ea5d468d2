// From a trip's outcome to what a player could tell of it. It reaches a cloud by no other way.
#ifndef ORRERY_INTEL_OBSERVE_H
#define ORRERY_INTEL_OBSERVE_H

#include "intel/lookout.h"

// Whether the player has been in a system with the ship on this trip.
bool was_seen(const Lookout *lookout, Step now, const Trip *trip, const Courses *courses);

// All that the player has to go on.
void observe(Evidence *evidence, const Lookout *lookout, Step now, const Track *track,
             const Courses *courses);

#endif
