// Which systems and objects a player knows. A system's record must exist before it is changed.
#ifndef ORRERY_PROGRESS_DISCOVERY_H
#define ORRERY_PROGRESS_DISCOVERY_H

#include "progress/state.h"

// Whether the player may be told what a system holds.
bool knows_system(Knowledge known, uint32_t system);
// A bit for each slot that is discovered. With discovery off all are set, even those not in use.
uint32_t known_slots(Knowledge known, uint32_t system);

static inline bool knows_slot(Knowledge known, uint32_t system, uint32_t slot) {
    return slot < MAX_BODIES && (known_slots(known, system) >> slot & 1);
}

typedef struct NavPoints {
    uint32_t count, missing;
} NavPoints;

NavPoints nav_points(Knowledge known, uint32_t system);

// Does nothing if the body is known.
void discover(const Career *career, uint32_t system, const Body *body);
// Discovers what a path passes near.
void discover_along(const Career *career, uint32_t system, const Bodies *bodies, Vec2 from,
                    Vec2 to);

#endif
