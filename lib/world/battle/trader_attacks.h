// Players' attacks on traders: the one way in which a fight changes the economy.
#ifndef ORRERY_WORLD_BATTLE_TRADER_ATTACKS_H
#define ORRERY_WORLD_BATTLE_TRADER_ATTACKS_H

#include "world/state/world.h"

#include <orrery/clouds.h>

// Makes a flying trader something that shots can hit, unless it is already. False for want of
// memory.
bool prey_mark(World *world, const orr_sighting *trader);
void prey_enlist(World *world, uint32_t system, Fray *fray);
// Ends a tick: replaces the traders that were destroyed, and forgets those that get away.
void prey_review(World *world, uint32_t system);

// Makes the room that the two below need in a tick.
bool trader_attacks_reserve(World *world);
// A player's shot has hit. The first of a trip voids the delivery and costs standing.
void trader_attacked(World *world, const Prey *prey, uint32_t player);
// Tells the players whom word has reached. Returns the next tick at which it has work.
int64_t trader_attacks_spread_word(World *world);

// Whether a player has had word that a trader's trip was attacked.
bool has_heard_of_attack(const World *world, uint32_t player, orr_id trader, uint32_t trip);

#endif
