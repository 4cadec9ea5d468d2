// Finding the ship that a command or a query names.
#ifndef ORRERY_WORLD_SHIP_QUERY_H
#define ORRERY_WORLD_SHIP_QUERY_H

#include "world/spec.h"

// Finds a ship's owner. A player finds only their own, with 0 for the flagship, and the host, as
// NO_INDEX, finds any, with 0 for the first player's.
static inline orr_status find_ship(const World *world, uint32_t asker, orr_id id, uint32_t *owner,
                                   orr_error *error) {
    const bool host = asker == NO_INDEX;
    *owner = !host ? asker : id ? id_index(id, ID_SHIP) : 0;
    if (*owner < world->players.count && (!id || id == ship_id(*owner))) return ORR_OK;
    return REFUSE(error, ORR_NOT_FOUND, "%llu is not %s", (unsigned long long)id,
                  host ? "a ship" : "one of the player's ships");
}

#define ACTING_SHIP ARGUMENT("ship", ship, ID, "One of the player's ships, or else their flagship.")

#define COORDINATE(name, doc)                                                                      \
    ARGUMENT(#name, name, REAL, doc, .required = true, .min = -MAX_COORDINATE,                     \
             .max = MAX_COORDINATE)
#define PLACE_ARGUMENTS                                                                            \
    COORDINATE(x, "The distance east of the system's centre, in px."),                             \
        COORDINATE(y, "The distance south.")

#endif
