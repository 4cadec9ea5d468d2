// Keeping what players know of traders in step with where they are.
#ifndef ORRERY_WORLD_CLOUD_PLAY_H
#define ORRERY_WORLD_CLOUD_PLAY_H

#include "world/world.h"

static inline bool clouds_are_on(const World *world) {
    return world->economy && world->rules->clouds.enabled;
}

// Makes the room that clouds_settle and clouds_review need.
bool clouds_reserve(World *world, uint32_t player);

// Follows anything that may have moved or docked the player's ship. A new player needs no room.
void clouds_settle(World *world, uint32_t player);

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

// To load, it needs the economy.
void clouds_walk(World *world, Codec *codec);

#endif
