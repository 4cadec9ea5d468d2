// The fields that dashes leave.
#ifndef ORRERY_RAID_WAKES_H
#define ORRERY_RAID_WAKES_H

#include "raid/state.h"

static inline double wake_radius(const WakeRules *rules, const Wake *wake) {
    return wake->amplified ? rules->amplified_radius : rules->radius;
}

// Leaves one where the drone is, if it has the upgrade. The oldest makes way if need be.
void wake_leave(const Sortie *sortie);
void wakes_pulse(const Sortie *sortie);

#endif
