// What warships say to a ship, and the data that they offer it.
#ifndef ORRERY_WORLD_LOOKUP_PARLEY_H
#define ORRERY_WORLD_LOOKUP_PARLEY_H

#include "world/state/world.h"

orr_parley parley_with(const World *world, const Pack *pack, const Ship *ship, orr_id id);
// NULL unless the warship that the ship last hailed is in its system, and in sight.
const Pack *hailed_pack(const World *world, const Ship *ship);

typedef struct Dealings {
    const DataTradeRules *terms;
    const Player *customer;
    Earshot around;
} Dealings;

// Refuses a ship unless the warship that it last hailed is offering a trade.
orr_status open_dealings(const World *world, const Ship *ship, Dealings *dealings,
                         orr_error *error);
// `deal` is an orr_data_deal.
orr_data_offer data_offer(const World *world, const Dealings *dealings, uint32_t deal);

#endif
