// Who lives in a system, and whom they answer to.
#ifndef ORRERY_GALAXY_PEOPLE_H
#define ORRERY_GALAXY_PEOPLE_H

#include "galaxy/layout.h"

// Factions are indices into the rules', or NO_INDEX for none.
typedef struct Claim {
    uint32_t territory; // that of the nearest capital
    uint32_t rival;     // the one across the border, in a contested system
    bool claimed;       // it is a capital, or some settlement has an owner
    double strength;
    uint32_t owners[MAX_SITES];
} Claim;

void system_claim(const Galaxy *galaxy, uint32_t system, const Layout *layout, Claim *claim);

// Fills in one population for each site, and returns their sum.
int64_t site_populations(const Galaxy *galaxy, uint32_t system, const Layout *layout,
                         int64_t populations[MAX_SITES]);

#endif
