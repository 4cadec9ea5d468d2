// The one state machine of all packs. Its states are the stances, and a doctrine is its data.
#ifndef ORRERY_COMBAT_TACTICS_H
#define ORRERY_COMBAT_TACTICS_H

#include "combat/quarry.h"

// What a pack has done in a tick that the world must follow up.
typedef enum Deed {
    DEED_NONE,
    DEED_DEMAND,  // of its target
    DEED_ASSAULT, // it has turned on its target
    DEED_GRAPPLE,
    DEED_CAPTURE, // its target is lost
    DEED_GONE
} Deed;

// Moves a pack to its next stance, and lays its guns.
Deed pack_think(Pack *pack, const Battle *battle);

// A player's ship has hit it, or done something else that it resents.
void pack_provoke(Pack *pack, orr_id assailant);
void pack_leave(Pack *pack, const Rules *rules, int64_t now);

// Whether it is after that ship, and would take cargo instead.
bool pack_demands_of(const Rules *rules, const Pack *pack, orr_id ship);
// The units that it demands of a ship. They are taken from `cargo`, unless that is NULL.
int64_t pack_tribute(const Rules *rules, const Pack *pack, const Ship *ship, int32_t *cargo);
// The share of a hull that its shots leave.
double pack_restraint(const Rules *rules, const Pack *pack);

// What it would say to a ship that hailed it: an orr_answer.
uint32_t pack_answer(const Rules *rules, const Pack *pack, const Ship *ship);

#endif
