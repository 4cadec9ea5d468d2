// Whether the parts of a fight agree with each other and with the ships, which loading and the
// invariants both ask.
#ifndef ORRERY_WORLD_PRESENCE_COMBAT_AUDIT_H
#define ORRERY_WORLD_PRESENCE_COMBAT_AUDIT_H

#include "world/state/world.h"

// What is impossible about values that combat_walk has passed, or NULL.
const char *combat_fault(const World *world);

#endif
