// Runs a world and its pilots together.
#ifndef ORRERY_CREW_CREW_H
#define ORRERY_CREW_CREW_H

#include "world/state/world.h"

#include <orrery/pilots.h>

// Pilots of real kinds, for different players of one world.
typedef struct Crew {
    orr_pilot pilots[MAX_PLAYERS];
    uint32_t count;
    bool ends_when_finished;
} Crew;

// As world_step_until and world_advance.
orr_status crew_step(World *world, Crew *crew, uint64_t ticks, orr_stop *stop, orr_error *error);
orr_status crew_advance(World *world, Crew *crew, double seconds, double speed, orr_frame *frame,
                        orr_error *error);

#endif
