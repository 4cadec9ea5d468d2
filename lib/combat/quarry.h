// Which of the players' ships a pack goes after, and what it makes of one.
#ifndef ORRERY_COMBAT_QUARRY_H
#define ORRERY_COMBAT_QUARRY_H

#include "combat/fray.h"
#include "combat/pack.h"
#include "flight/ship.h"

// A player's ships have the player as their side, and all others this.
#define NO_PLAYERS_SIDE NO_INDEX

// A fray in space, whose first `ships` fighters are the players', each with its Ship as its body.
typedef struct Battle {
    Fray fray;
    uint32_t ships;
    Cover cover;
} Battle;

// How near a ship must come to the pack's first ship to be picked.
double pack_notice(const Rules *rules, const Pack *pack);

// False if the pack would pick that ship nowhere, until it undocks or its cargo changes.
bool quarry_is_of_interest(const Rules *rules, const Pack *pack, const Ship *ship);
// The ship that its doctrine picks or watches, or NULL.
const Fighter *quarry_pick(const Battle *battle, const Pack *pack);
// The nearest that one of its ships can see, or NULL.
const Fighter *quarry_nearest(const Battle *battle, const Warship *ship);
// The player's ship with that id if it is exposed and that warship can see it, or else NULL.
const Fighter *quarry_in_sight(const Battle *battle, const Warship *ship, orr_id id);
// Whether the pack would go on after that ship without being provoked.
bool quarry_is_fair(const Battle *battle, const Pack *pack, const Fighter *ship);

Response quarry_verdict(const Rules *rules, const Pack *pack, const Ship *ship, int64_t now);

// What a ship's goods would fetch at their base prices.
double cargo_worth(const Rules *rules, const Ship *ship);

#endif
