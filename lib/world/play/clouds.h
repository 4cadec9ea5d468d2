// Keeping what players know of traders in step with where they are.
#ifndef ORRERY_WORLD_PLAY_CLOUDS_H
#define ORRERY_WORLD_PLAY_CLOUDS_H

#include "world/state/world.h"

static inline bool clouds_are_on(const World *world) {
    return world->economy && world->rules->clouds.enabled;
}

// Makes the room for a review, and for so many ships to move or dock.
bool clouds_reserve(World *world, uint32_t player, uint32_t ships);

// A ship has left a system, or NO_INDEX, for where it is now.
void clouds_note_move(World *world, const Ship *ship, uint32_t left);
// Whoever docks later is seen, so one reading of the ledger does for a ship's whole stay.
void clouds_note_dock(World *world, const Ship *ship);

// The first tick after `tick` at which all players take in the logbook, or INT64_MAX.
int64_t clouds_next_review(const World *world, int64_t tick);
void clouds_review(World *world);

// Has every player take in the plans that they have heard, before a lane is closed to news. False
// for want of memory, and then nothing has changed.
bool clouds_note_news(World *world);

// Follows the removal of the trader in `slot`.
void clouds_note_removal(World *world, uint32_t slot);

// Redraws the trips under way in agreement with what `player` knows, and has all others forget what
// they knew. False for want of memory, and then nothing has changed.
bool clouds_resample(World *world, uint32_t player, uint64_t history_key);

// To load, it needs the ships and the economy.
void clouds_walk(World *world, Codec *codec);

#endif
