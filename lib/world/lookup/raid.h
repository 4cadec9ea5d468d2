// Finding the raid that a command names, and what the specs of raids share.
#ifndef ORRERY_WORLD_LOOKUP_RAID_H
#define ORRERY_WORLD_LOOKUP_RAID_H

#include "world/play/raids.h"

#define AN_UPGRADE .catalog = ORR_CATALOG_UPGRADES, .required = true
#define AN_ENEMY .catalog = ORR_CATALOG_ENEMIES

static inline orr_status check_raiding(const World *world, uint32_t player, orr_error *error) {
    if (raid_of(world, player)) return ORR_OK;
    return REFUSE(error, ORR_NOT_RAIDING, "no raid is under way; docking at a derelict starts one");
}

#endif
