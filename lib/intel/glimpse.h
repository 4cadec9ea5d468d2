// A ship as one scan showed it.
#ifndef ORRERY_INTEL_GLIMPSE_H
#define ORRERY_INTEL_GLIMPSE_H

#include "flight/ship.h"

#include <orrery/fog.h>

#include <string.h>

// What a battle scanner reads.
typedef struct Vitals {
    double hull, max_hull, armour, max_armour, shields, max_shields;
    double max_capacitor, thrust, speed, scanner_range;
} Vitals;

// Whatever belongs to a tier that isn't `shown` is zero. The exception is `cargo`, which is most of
// its size and seldom shown, and is then left unset.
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

_Static_assert(offsetof(Glimpse, cargo) + sizeof(int32_t[MAX_GOODS]) == sizeof(Glimpse),
               "the cargo comes last");

static inline void glimpse_copy(Glimpse *glimpse, const Glimpse *source) {
    memcpy(glimpse, source, offsetof(Glimpse, cargo));
    if (source->shown & ORR_SCAN_HOLD) memcpy(glimpse->cargo, source->cargo, sizeof source->cargo);
}

// All zeros, but for the tiers that it will show.
void glimpse_open(Glimpse *glimpse, uint32_t shown);

// The units of all goods that it shows.
int64_t glimpse_cargo(const Glimpse *glimpse);

void glimpse_walk(Glimpse *glimpse, const Galaxy *galaxy, Codec *codec);

#endif
