// Raids in the world: starting one at a dock, running it, and paying it out.
#ifndef ORRERY_WORLD_PLAY_RAIDS_H
#define ORRERY_WORLD_PLAY_RAIDS_H

#include "raid/log.h"
#include "world/state/ships.h"

static inline Raids *raids_of(const World *world, uint32_t player) {
    return &world->players.items[player].raids;
}

// NULL unless the player is raiding.
static inline Raid *raid_of(const World *world, uint32_t player) {
    return raid_under_way(raids_of(world, player));
}

static inline RaidLog raid_log_of(const World *world, uint32_t player) {
    return (RaidLog){&raids_of(world, player)->records, world->galaxy, player};
}

// For a player who is raiding. That of a world which is only read must only be read.
Sortie sortie_of(const World *world, uint32_t player);

// Makes room for a raid and for its record.
bool raids_make_room(Raids *raids, const Allocator *allocator);

// The same, if the player is raiding or is on the way to.
static inline bool raids_reserve(World *world, uint32_t player) {
    const Ship *ship = &world->players.items[player].flagship;
    return (ship->target != DERELICT_SLOT && ship->docked != DERELICT_SLOT) ||
           raids_make_room(raids_of(world, player), &world->host.allocator);
}

static inline bool raid_is_running(const World *world, uint32_t player) {
    return raid_of(world, player) && !raid_is_still(raid_of(world, player));
}

// Refuses to fly a ship whose drone is out.
orr_status raid_check_aboard(const World *world, const Ship *ship, orr_error *error);

// Starts a new player inside the derelict at home, if the rules say so.
void raids_start(World *world, uint32_t player);
// These two follow any ship's docking, and come before its undocking.
void raid_on_dock(World *world, const Ship *ship);
void raid_on_undock(World *world, const Ship *ship);

// Runs the tick of a raid that is running. Returns whether it ended.
bool raid_run(World *world, uint32_t player);

// To load, it needs the flagship.
void raids_walk(World *world, uint32_t player, Codec *codec);

#endif
