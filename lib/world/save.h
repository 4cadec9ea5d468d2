// Turns a world into a blob and back.
#ifndef ORRERY_WORLD_SAVE_H
#define ORRERY_WORLD_SAVE_H

#include "world/state/world.h"

// Returns the blob's size. The buffer holds it only if that is within `capacity`.
uint64_t world_save(const World *world, void *buffer, uint64_t capacity);
// A save in a new block of `allocator`'s, or NULL.
unsigned char *world_save_copy(const World *world, const Allocator *allocator, uint64_t *length);

orr_status world_load(const void *blob, uint64_t length, const Host *host, World **world,
                      orr_error *error);

#endif
