// A profile's dealings with one player of a world.
#ifndef ORRERY_WORLD_PROFILES_H
#define ORRERY_WORLD_PROFILES_H

#include "raid/profile.h"
#include "world/state/world.h"

// Pays the raids of `player`, unless that is NO_INDEX. `unlock` is an upgrade from 1, or 0.
orr_status profile_settle_with(const Profile *profile, const World *world, uint32_t player,
                               uint32_t unlock, Settlement *settlement, orr_error *error);
// Gives a journalled command for each unlock that the player lacks.
orr_status profile_apply(const Profile *profile, World *world, uint32_t player, orr_error *error);

#endif
