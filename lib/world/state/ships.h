// A player's ships, by their places: the flagship at 0, and then the fleet.
#ifndef ORRERY_WORLD_STATE_SHIPS_H
#define ORRERY_WORLD_STATE_SHIPS_H

#include "flight/presence.h"
#include "world/state/world.h"

static inline Player *owner_of(const World *world, const Ship *ship) {
    return &world->players.items[ship_owner(ship)];
}

static inline Knowledge player_knowledge(const World *world, uint32_t player) {
    return (Knowledge){&world->players.items[player].progress, world->galaxy};
}

// NULL past the last.
static inline Ship *ship_at(const Player *owner, uint32_t place) {
    if (place == 0) return (Ship *)&owner->flagship;
    return place <= owner->fleet.ships.count ? &fleet_ship(&owner->fleet, place)->ship : NULL;
}

// It takes in ships that are destroyed, or in a lane.
// NOLINTBEGIN(bugprone-macro-parentheses): it declares the variable
#define EACH_SHIP(ship, owner)                                                                     \
    for (Ship *ship = ship_at(owner, 0); ship; ship = ship_at(owner, ship_place(ship) + 1))
// NOLINTEND(bugprone-macro-parentheses)

// Whether the player has a ship in the system.
static inline bool is_present(const World *world, uint32_t player, uint32_t system) {
    EACH_SHIP (ship, &world->players.items[player])
        if (ship_whereabouts(ship) == system) return system != NO_INDEX;
    return false;
}

// NULL unless a player has that ship.
static inline Ship *ship_with_id(const World *world, orr_id id) {
    const uint32_t player = id_index(id, ID_SHIP);
    if (player >= world->players.count) return NULL;
    Ship *ship = ship_at(&world->players.items[player], id_detail(id) % MAX_SHIPS);
    return ship && ship->id == id ? ship : NULL;
}

// NULL for a flagship.
static inline Duty *duty_of(const World *world, const Ship *ship) {
    if (is_flagship(ship)) return NULL;
    return &fleet_ship(&owner_of(world, ship)->fleet, ship_place(ship))->duty;
}

static inline uint32_t ships_in_world(const World *world) {
    uint32_t count = 0;
    for (uint32_t player = 0; player < world->players.count; player++)
        count += 1 + world->players.items[player].fleet.ships.count;
    return count;
}

// The ship that it defends besides itself: the one that it escorts, or else its flagship.
static inline orr_id ship_leader(const World *world, const Ship *ship) {
    const Duty *duty = duty_of(world, ship);
    return duty && duty->leader ? duty->leader : flagship_id(ship_owner(ship));
}

// What lies ahead of a ship. One on a schedule is noted again as each stretch starts, so only the
// stretch that it is on counts.
typedef struct Ahead {
    const Ship *ship;
    int64_t now, until;
    Vec2 from, to;
} Ahead;

static inline Ahead ahead_of(const World *world, const Ship *ship) {
    const Vec2 from = ship_position(ship, world->tick);
    if (!ship->on_schedule) return (Ahead){ship, world->tick, INT64_MAX, from, from};
    const int64_t until = duty_of(world, ship)->until;
    return (Ahead){ship, world->tick, until, from, ship_position(ship, until)};
}

// As ship_first_across.
static inline int64_t first_across(const Ahead *ahead, Disc disc) {
    if (ahead->ship->on_schedule && !line_nears_rim(ahead->from, ahead->to, disc)) return INT64_MAX;
    const int64_t tick = ship_first_across(ahead->ship, ahead->now, disc);
    return tick > ahead->until ? INT64_MAX : tick;
}

// Out of date while the ship is on a schedule, so whatever only reads takes scene_of.
static inline Scene *kept_scene(const World *world, const Ship *ship) {
    Player *owner = owner_of(world, ship);
    return is_flagship(ship) ? &owner->scene : &fleet_ship(&owner->fleet, ship_place(ship))->scene;
}

// What surrounds a ship. It may be worked out in `spare`.
const Scene *scene_of(const World *world, const Ship *ship, Scene *spare);

#endif
