// Noting where a player's ships come and go. What they see there is worked out when it is asked
// for.
#ifndef ORRERY_WORLD_PRESENCE_PRESENCE_H
#define ORRERY_WORLD_PRESENCE_PRESENCE_H

#include "world/state/world.h"

// Makes the room that a new player needs.
bool presence_make_room(Player *player, const Allocator *allocator);
// Makes the room for each of the player's ships, and one more, to be noted once.
bool presence_reserve(World *world, uint32_t player);

// Follows anything that may have brought a ship into a system or a dock, or out of one.
void presence_note(World *world, const Ship *ship);
// The same but for warships and scanners, which a turn on a schedule sees to as it ends.
void presence_note_berth(World *world, const Ship *ship);
// presence_note for all of a player's ships.
void presence_settle(World *world, uint32_t player);

// To load, it needs the ships and the economy.
void presence_walk(World *world, Codec *codec);

#endif
