// Carrying out a docked ship's trade, whether a command or a standing order asked for it.
#ifndef ORRERY_WORLD_PLAY_DEALS_H
#define ORRERY_WORLD_PLAY_DEALS_H

#include "world/play/quay.h"

typedef struct Deal {
    uint32_t good;
    bool buying;
    int64_t units, total;
} Deal;

// With its total as the quay has it. A purchase must be in stock.
Deal deal_priced(Quay *quay, uint32_t good, bool buying, int64_t units);

// Makes room in a player's standings for so many deals. The meter needs its own.
bool deals_reserve(World *world, uint32_t player, uint32_t count);
// The ship must have the room or the goods, and its owner the credits or the room.
void deal_make(World *world, Ship *ship, Quay *quay, Deal deal);

// The ore that a ship has the minerals and the room for.
int64_t refinable_ore(const World *world, const Ship *ship);
void deal_refine(World *world, Ship *ship, int32_t ore);

#endif
