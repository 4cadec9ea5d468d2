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

// Stands in for block_allocate. The block is never released, and lasts until the next is placed.
static inline bool scratch_place(Scratch *scratch, Block *block) {
    if (block->size > scratch->capacity) {
        scratch_free(scratch);
        scratch->block.size = block->size;
        if (!block_allocate(&scratch->block, scratch->allocator)) return false;
        scratch->capacity = block->size;
    }
    *block = scratch->block;
    return true;
}

#endif
