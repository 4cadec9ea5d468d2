// Whether a ship and its standing order agree, which loading and the invariants both ask.
#ifndef ORRERY_WORLD_DUTY_AUDIT_H
#define ORRERY_WORLD_DUTY_AUDIT_H

#include "world/state/world.h"

// What is impossible about a fleet ship that ship_fault has passed, or NULL.
const char *duty_fault(const World *world, const Ship *ship);

#endif
