// Finding the ship that a command or a query names.
#ifndef ORRERY_WORLD_LOOKUP_SHIP_H
#define ORRERY_WORLD_LOOKUP_SHIP_H

#include "flight/presence.h"
#include "world/spec/spec.h"
#include "world/state/ships.h"

// The ship that an id names, which find_ship has accepted.
static inline Ship *named_ship(const World *world, uint32_t asker, orr_id id) {
    return id ? ship_with_id(world, id)
              : &world->players.items[asker == NO_INDEX ? 0 : asker].flagship;
}

// A player finds only their own, with 0 for the flagship, and the host, as NO_INDEX, finds any,
// with 0 for the first player's.
static inline orr_status find_ship(const World *world, uint32_t asker, orr_id id, const Ship **ship,
                                   orr_error *error) {
    const bool host = asker == NO_INDEX;
    *ship = named_ship(world, asker, id);
    if (*ship && (host || ship_owner(*ship) == asker)) return ORR_OK;
    return REFUSE(error, ORR_NOT_FOUND, "%llu is not %s", (unsigned long long)id,
                  host ? "a ship" : "one of the player's ships");
}

// Whose ships an order may name: its player's, or for the host any unless it names a player.
static inline uint32_t commander(const Order *order) {
    return order->command->player ? order->command->player - 1 : order->player;
}

static inline orr_status find_ordered_ship(const World *world, const Order *order,
                                           const Ship **ship) {
    return find_ship(world, commander(order), order->command->ship, ship, order->error);
}

// The same, for one that must not be destroyed.
static inline orr_status find_intact_ship(const World *world, const Order *order,
                                          const Ship **ship) {
    TRY(find_ordered_ship(world, order, ship));
    return ship_check_intact(*ship, order->error);
}

// The same, for one that must be in a system, with its controls free.
static inline orr_status find_present_ship(const World *world, const Order *order,
                                           const Ship **ship) {
    TRY(find_ordered_ship(world, order, ship));
    return ship_check_present(*ship, order->error);
}

// For an order that find_ordered_ship has accepted.
static inline Ship *ordered_ship(const World *world, const Order *order) {
    return named_ship(world, commander(order), order->command->ship);
}

// For a view whose parameter is OWN_SHIP.
static inline orr_status find_viewed_ship(const View *view, const Ship **ship) {
    return find_ship(view->world, view->player, view->query->target, ship, view->error);
}

#define OWN_SHIP                                                                                   \
    FIELDS(QUERY("ship", target, ID, "One of the player's ships, or else their flagship."))
#define ACTING_SHIP ARGUMENT("ship", ship, ID, "One of the player's ships, or else their flagship.")
#define ANY_SHIP WHOM, ARGUMENT("ship", ship, ID, "The ship, or else that player's flagship.")

#define COORDINATE(name, doc)                                                                      \
    ARGUMENT(#name, name, REAL, doc, .required = true, .min = -MAX_COORDINATE,                     \
             .max = MAX_COORDINATE)
#define PLACE_ARGUMENTS                                                                            \
    COORDINATE(x, "The distance east of the system's centre, in px."),                             \
        COORDINATE(y, "The distance south.")

#endif
