// Finding the other ship that a command or a query of combat names.
#ifndef ORRERY_WORLD_LOOKUP_COMBAT_H
#define ORRERY_WORLD_LOOKUP_COMBAT_H

#include "world/lookup/ship.h"

#include <orrery/clouds.h>

// A ship that isn't the player's own: a warship, another player's, or else a trader.
typedef struct Stranger {
    Pack *pack;
    Ship *ship;
    orr_sighting trader;
    Vec2 position;
    bool sheltered;
} Stranger;

// Refuses one that the ship's owner can't see as one that doesn't exist, and one in another system.
orr_status find_stranger(const World *world, const Ship *ship, orr_id id, Stranger *stranger,
                         orr_error *error);
// The ordered ship, which must be in a system, and its target.
orr_status find_parties(const World *world, const Order *order, const Ship **ship,
                        Stranger *stranger);

#define OTHER_SHIP(doc) ARGUMENT("target", target, ID, doc, .required = true)

#endif
