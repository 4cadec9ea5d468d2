// A ship as one scan showed it.
#ifndef ORRERY_INTEL_GLIMPSE_H
#define ORRERY_INTEL_GLIMPSE_H

#include "flight/ship.h"

#include <orrery/fog.h>

// What a battle scanner reads.
typedef struct Vitals {
    double hull, max_hull, armour, max_armour, shields, max_shields;
    double max_capacitor, thrust, speed, scanner_range;
} Vitals;

// Whatever belongs to a tier that isn't `shown` is zero.
typedef struct Glimpse {
    orr_id id;
    uint32_t system;
    uint32_t shown; // orr_scan_tier flags
    Vec2 position, velocity, nose;
    uint64_t name_key;
    uint32_t model;    // its template, counted from 1
    uint32_t doctrine; // a warship's, likewise
    int32_t minerals;
    uint32_t module_count;
    uint8_t modules[MAX_SLOTS];
    Vitals vitals;
    int32_t cargo[MAX_GOODS];
} Glimpse;

void glimpse_walk(Glimpse *glimpse, const Galaxy *galaxy, Codec *codec);

#endif
