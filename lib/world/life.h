// Making, copying, resetting and freeing worlds. What fails changes nothing.
#ifndef ORRERY_WORLD_LIFE_H
#define ORRERY_WORLD_LIFE_H

#include "world/state/world.h"

// All that decides a world at tick 0.
typedef struct Origin {
    const Rules *rules;
    uint32_t generator, simulation;
    uint32_t players;
    Seed seed, history_seed;
} Origin;

orr_status world_create(const Origin *origin, const Host *host, World **world, orr_error *error);
orr_status world_clone(const World *source, World **clone, orr_error *error);
// The target keeps its Host and its latest answer.
orr_status world_copy(World *target, const World *source, orr_error *error);
// A NULL seed keeps the one it has.
orr_status world_reset(World *world, const char *history_seed, orr_error *error);
// Hands over a world that was made, and frees one that wasn't.
orr_status world_deliver(World *made, orr_status status, World **world);
void world_free(World *world);

bool world_reserve_host_data(World *world, uint32_t length);
// There must be room.
void world_put_host_data(World *world, const void *bytes, uint32_t length);

#endif
