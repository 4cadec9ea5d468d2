// Redrawing the trips under way, so that a planner can search without knowing their outcomes.
#ifndef ORRERY_INTEL_RESAMPLE_H
#define ORRERY_INTEL_RESAMPLE_H

#include "intel/branches.h"
#include "intel/outlook.h"

// Draws each from its posterior, given the outlook's evidence and that it hasn't ended. The lookout
// must be up to date, and is kept so. `branches` must have room for any plan.
void resample_trips(Economy *economy, Lookout *lookout, const Outlook *outlook, Branches *branches,
                    uint64_t key);

#endif
