// Takes in a caller's array of pilots.
#ifndef ORRERY_CREW_API_H
#define ORRERY_CREW_API_H

#include "crew/crew.h"

orr_status crew_read(const World *world, const orr_pilot *pilots, uint32_t count, Crew *crew,
                     orr_error *error);

#endif
