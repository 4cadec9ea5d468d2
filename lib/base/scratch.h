// Working memory that one stage of a job hands on to the next, since fresh pages are slow to get.
#ifndef ORRERY_BASE_SCRATCH_H
#define ORRERY_BASE_SCRATCH_H

#include "base/memory.h"

// Starts with its allocator alone.
typedef struct Scratch {
    const Allocator *allocator;
    Block block;
    uint64_t capacity;
} Scratch;

static inline void scratch_free(Scratch *scratch) {
    block_release(&scratch->block, scratch->allocator);
    scratch->capacity = 0;
}

// Makes room for `size` bytes, which may lose what was there. A stage then lays out its arrays in
// a copy of `block`.
static inline bool scratch_reserve(Scratch *scratch, uint64_t size) {
    if (size <= scratch->capacity) return true;
    scratch_free(scratch);
    scratch->block.size = size;
    if (!block_allocate(&scratch->block, scratch->allocator)) return false;
    scratch->capacity = size;
    return true;
}

// Room for a stage's only array, or NULL.
static inline void *scratch_array(Scratch *scratch, uint64_t count, size_t item_size) {
    return scratch_reserve(scratch, count * item_size) ? scratch->block.start : NULL;
}

#endif
