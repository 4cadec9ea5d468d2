// What the order to fold and the views of the drive both ask.
#ifndef ORRERY_WORLD_LOOKUP_FOLD_H
#define ORRERY_WORLD_LOOKUP_FOLD_H

#include "world/spec/spec.h"

bool has_drive(const World *world, const Ship *ship);
// Refuses what doesn't depend on where the fold leads.
orr_status check_drive(const World *world, const Ship *ship, orr_result *result, orr_error *error);

#endif
