// Telling players of what happens in this tick. Each function fills in the event's tick.
#ifndef ORRERY_WORLD_STATE_TELL_H
#define ORRERY_WORLD_STATE_TELL_H

#include "world/state/world.h"

static inline void tell_player(World *world, uint32_t player, orr_event event) {
    event.tick = (uint64_t)world->tick;
    event_tell(&world->events, player, &event);
}

static inline void tell_everybody(World *world, orr_event event) {
    event.tick = (uint64_t)world->tick;
    event_tell_all(&world->events, &event);
}

// It fills in the ship too.
static inline void tell_owner(World *world, const Ship *ship, orr_event event) {
    event.ship = ship->id;
    tell_player(world, ship_owner(ship), event);
}

#endif
