// Gives each player their turn in a tick, and keeps them in order around a command.
#ifndef ORRERY_WORLD_TURNS_TURNS_H
#define ORRERY_WORLD_TURNS_TURNS_H

#include "world/state/world.h"

// Makes room for whatever a command of `player`, or of the host as NO_INDEX, may record.
bool turns_reserve(World *world, uint32_t player);
// Follows that command.
void turns_settle(World *world, uint32_t player);

// Plots the routes that have gone stale. It is the last step of a command, a tick or a repair, so
// if it finds no memory it can be the first step of whatever comes next, with the same outcome.
bool turns_mend_routes(World *world);

// The first two, for the players who have work in a tick. The clock is at that tick for the second.
// Room is made for `all` if the tick may touch the others too.
bool turns_reserve_due(World *world, int64_t tick, bool all);
void turns_run(World *world);

// Room that is made for a fleet's tick lasts through the next few, if fleets alone have turns.
static inline bool turns_have_room(const World *world, int64_t tick) {
    if (world->players.spare_turns <= 0) return false;
    for (uint32_t player = 0; player < world->players.count; player++) {
        const Player *owner = &world->players.items[player];
        if (owner->own_due <= tick || owner->fleet.planning) return false;
    }
    return true;
}

// Follows anything else that may have taken some of that room.
static inline void turns_use_up_room(World *world) {
    world->players.spare_turns = 0;
}

// If one ship alone has work in the ticks up to `last`, runs those that it spends in plain flight.
// Returns how many, which the caller adds to the clock.
int64_t turns_cruise(World *world, int64_t last);

// For a player whose Player is blank, and whose tables have room to start.
void turns_start(World *world, uint32_t player);

// Walks ships and credits. To load, it needs the lanes and the players' progress.
void turns_walk(World *world, Codec *codec);

#endif
