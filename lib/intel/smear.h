// A cloud's part on the galaxy map, where a whole system is one point. Each lane's middle third
// stands for the crossing, and its outer thirds for the legs to and from its gates, so that a trip
// runs along its lanes without a jump.
#ifndef ORRERY_INTEL_SMEAR_H
#define ORRERY_INTEL_SMEAR_H

#include "intel/cloud.h"

typedef struct Smear {
    uint32_t lane;     // NO_INDEX for a spot at one star
    uint32_t from, to; // systems
    double start, end;
} Smear;

// The part must have a place.
Smear smear_of(const Galaxy *galaxy, const Part *part);

#endif
