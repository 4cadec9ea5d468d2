// Short ways to fly the first player's ship in tests.
#ifndef ORRERY_TESTS_HELM_H
#define ORRERY_TESTS_HELM_H

#include "support/world.h"

// Rule changes that leave every object known and in reach, and every gate open.
#define ALL_OPEN "discovery.enabled=false", "keys.enabled=false", "tethers.radius=20480"

#define give(world, ...) assert_ok(order(world, A_COMMAND(__VA_ARGS__), NULL))
#define the_ship(world) read_row(orr_ship, world, ORR_VIEW_SHIP)
#define the_tick(world) read_row(orr_clock, world, ORR_VIEW_CLOCK).tick

// The first object of a kind in the ship's system, discovered or not.
orr_object first_object(const orr_world *world, uint32_t kind);

// Steps until an event of that kind, and fails the test if `most` ticks bring none.
orr_event await_event(orr_world *world, uint32_t kind, uint64_t most);
// How many of that kind the ring holds. The latest is left in `last`, which is optional.
uint32_t events_of_kind(const orr_world *world, uint32_t kind, orr_event *last);

// Fails the test unless the straight line between two reports of a ship is inside its tethers and
// outside every planet, station and cluster. It shares no geometry with the library.
void assert_legal_move(const orr_world *world, const orr_ship *from, const orr_ship *to);

#endif
