// Moving inside a room, sliding along its rim and its pillars.
#ifndef ORRERY_RAID_MOTION_H
#define ORRERY_RAID_MOTION_H

#include "raid/state.h"

// Accelerates toward a velocity for one substep. Whatever is staggered only drifts.
void hulk_steer(const Sortie *sortie, Hulk *body, Vec2 wanted);
void hulk_move(const Sortie *sortie, Hulk *body, double radius);

// Whether something of that radius can stand at a place.
bool room_allows(const Sortie *sortie, Vec2 place, double radius);

#endif
