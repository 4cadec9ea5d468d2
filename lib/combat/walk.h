// Saving, loading and hashing warships and fights.
#ifndef ORRERY_COMBAT_WALK_H
#define ORRERY_COMBAT_WALK_H

#include "combat/combat.h"

// Loading leaves each theatre without ships, for the caller to count.
void combat_walk(Combat *combat, const Galaxy *galaxy, const Allocator *allocator, int64_t now,
                 Codec *codec);

#endif
