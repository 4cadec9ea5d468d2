// Finding the raid that a command needs.
#ifndef ORRERY_WORLD_LOOKUP_RAID_H
#define ORRERY_WORLD_LOOKUP_RAID_H

#include "world/play/raids.h"

static inline orr_status check_raiding(const World *world, uint32_t player, orr_error *error) {
    if (raid_of(world, player)) return ORR_OK;
    return REFUSE(error, ORR_NOT_RAIDING, "no raid is under way; docking at a derelict starts one");
}

#endif
