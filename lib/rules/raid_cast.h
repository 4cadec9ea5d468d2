// The keys of who fights in a raid: the drone, its upgrades and its enemies.
#ifndef ORRERY_RULES_RAID_CAST_H
#define ORRERY_RULES_RAID_CAST_H

#include "rules/key.h"

extern const Section drone_section, upgrade_section, enemy_section;

#endif
