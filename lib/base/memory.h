// All allocation goes through the host's allocator, and may fail.
#ifndef ORRERY_BASE_MEMORY_H
#define ORRERY_BASE_MEMORY_H

#include <orrery/base.h>

#include <stdbool.h>
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

enum { CACHE_LINE = 64 };

#if defined(__GNUC__)
#define PREFETCH(address) __builtin_prefetch(address, 1)
#define PREFETCH_SHARED(address) __builtin_prefetch(address, 0) // which other threads read too
#else
#define PREFETCH(address) (void)(address)
#define PREFETCH_SHARED(address) (void)(address)
#endif

// A zeroed one means malloc. Whatever owns memory keeps a copy of the one it came from.
typedef orr_allocator Allocator;

// Room for `count` items, or NULL if memory or size_t runs out. A count of 0 still gives a block.
void *memory_take(const Allocator *allocator, uint64_t count, size_t item_size);
void *memory_take_zeroed(const Allocator *allocator, uint64_t count, size_t item_size);
void memory_release(const Allocator *allocator, void *block);

// Makes sure that a growing array has room for `wanted` items, keeping those it has. `items` is the
// address of the array's pointer. On failure nothing changes.
bool memory_reserve(const Allocator *allocator, void *items, uint32_t *capacity, uint64_t wanted,
                    size_t item_size);

// Lays several arrays out in one allocation, each on a cache line of its own. Run the same
// block_array calls twice: on a zeroed Block to measure, and after block_allocate to place.
typedef struct Block {
    void *memory;
    unsigned char *start;
    uint64_t size;
} Block;

void *block_array(Block *block, uint64_t count, size_t item_size);
bool block_allocate(Block *block, const Allocator *allocator);
bool block_allocate_zeroed(Block *block, const Allocator *allocator);
// A hint for a placed block that will all be used, in no order: with small pages, a large one costs
// a page walk at each touch. Memory from the host's allocator is left alone.
void block_favour_huge_pages(const Block *block, const Allocator *allocator);
void block_release(Block *block, const Allocator *allocator);

#endif
