// Keeps a theatre for each system that holds a player's ship, and works out when each must run.
#ifndef ORRERY_WORLD_PRESENCE_THEATRES_H
#define ORRERY_WORLD_PRESENCE_THEATRES_H

#include "world/state/world.h"

// Makes room for every ship, and one more, to be in a system of its own.
bool theatres_reserve(World *world);

// Follows a ship's coming or going. It has left the system `left`, which may be NO_INDEX.
void theatres_note_move(World *world, const Ship *ship, uint32_t left);
// Follows anything else that may have changed a ship. Gives its flashpoint, or NULL.
Flashpoint *theatres_note(World *world, const Ship *ship);
// Follows a change to a pack, or anything else for which a system must run at once.
Flashpoint *theatre_wake(World *world, uint32_t system);
// Removes a theatre that has no ship, with all that is in it.
void theatre_close(World *world, uint32_t system);
// A system has a new site, so its tables are read again on the next tick.
void theatre_note_site(World *world, uint32_t system);

// A system's flashpoint, which is made if need be, with nothing due.
Flashpoint *flashpoint_open(World *world, uint32_t system, const Layout *layout);
// Follows a muster, which comes before the players' turns.
void flashpoint_note_packs(World *world, Flashpoint *spot);
// After it has run among these ships, puts it to sleep for as long as nothing can happen.
void flashpoint_rest(const World *world, Flashpoint *spot, const Fighter *ships, uint32_t count);

// Drops a target that a ship can no longer fire at, and tells its owner.
void end_attack(World *world, Ship *ship);

// To load, it needs the ships.
void theatres_walk(World *world, Codec *codec);

#endif
