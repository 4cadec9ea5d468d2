// The end of ships' work at gates. It can open a lane for everybody, so it comes after all turns of
// its tick, as an intervention does.
#ifndef ORRERY_WORLD_TURNS_GATE_REPAIRS_H
#define ORRERY_WORLD_TURNS_GATE_REPAIRS_H

#include "world/state/world.h"

// Ends the work that is due, by player and then by ship, and then a hold on the master switch. If
// memory runs out it returns false, and the rest is still due.
bool repairs_run_due(World *world);
// Fails the orders of ships at or bound for a gate that no longer needs them.
void repairs_call_off(World *world);

// To load, it needs the ships.
void repairs_walk(World *world, Codec *codec);

#endif
