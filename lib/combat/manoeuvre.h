// How the ships of a pack fly in each stance.
#ifndef ORRERY_COMBAT_MANOEUVRE_H
#define ORRERY_COMBAT_MANOEUVRE_H

#include "combat/quarry.h"

// One tick of it, after the pack has thought.
void pack_fly(Pack *pack, const Battle *battle);

#endif
