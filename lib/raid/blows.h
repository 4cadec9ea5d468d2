// What damage does to the drone and to its enemies.
#ifndef ORRERY_RAID_BLOWS_H
#define ORRERY_RAID_BLOWS_H

#include "raid/state.h"

static inline bool drone_is_invulnerable(const Sortie *sortie) {
    return sortie_before(sortie, sortie->raid->drone.invulnerable_until);
}

// A hit, which comes along the unit vector `way`. It misses a drone that is invulnerable.
void drone_hit(const Sortie *sortie, double damage, Vec2 way);
// Returns the hull that it mended.
double drone_mend(Raid *raid, double hull);

// Damage alone, as from a fire. The foe must be alive, here and below.
void foe_harm(const Sortie *sortie, Foe *foe, double damage);
// The same with an event, and with knockback and stagger unless `way` is zero.
void foe_hit(const Sortie *sortie, Foe *foe, double damage, Vec2 way);
// The same from one of the drone's shots, which also burns, infects and heats.
void foe_shot(const Sortie *sortie, Foe *foe, double damage, Vec2 way);

#endif
