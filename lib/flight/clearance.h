// What a player has earned in one system, as far as flight cares.
#ifndef ORRERY_FLIGHT_CLEARANCE_H
#define ORRERY_FLIGHT_CLEARANCE_H

#include "galaxy/layout.h"

typedef struct Clearance {
    uint8_t tethers[MAX_SITES]; // the level on each site, or 0
    uint8_t keys;    // a bit for each gate; with no keys in the rules, for each that is discovered
    uint8_t anchors; // a bit for each gate that a fold has tethered
} Clearance;

#endif
