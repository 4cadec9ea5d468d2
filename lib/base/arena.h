// Many small allocations that are all released at once.
#ifndef ORRERY_BASE_ARENA_H
#define ORRERY_BASE_ARENA_H

#include "base/memory.h"

// Start with (Arena){.allocator = ...}.
typedef struct Arena {
    Allocator allocator;
    struct Chunk *chunks;
    unsigned char *spare;
    size_t spare_size;
} Arena;

// Zeroed and aligned for any scalar. NULL if memory runs out.
void *arena_take(Arena *arena, uint64_t count, size_t item_size);
// Adds a NUL.
char *arena_copy(Arena *arena, const char *text, size_t length);
// The arena may lie in its own memory.
void arena_release(const Arena *arena);

#endif
