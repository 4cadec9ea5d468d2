#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): for madvise

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

static bool fits(uint64_t count, size_t item_size) {
    return count <= PTRDIFF_MAX / item_size;
}

void *memory_take(const Allocator *allocator, uint64_t count, size_t item_size) {
    if (!fits(count, item_size)) return NULL;
    const size_t bytes = count ? (size_t)count * item_size : 1;
    return allocator->allocate ? allocator->allocate(allocator->context, bytes) : malloc(bytes);
}

void *memory_take_zeroed(const Allocator *allocator, uint64_t count, size_t item_size) {
    if (!fits(count, item_size)) return NULL;
    // calloc leaves untouched pages unmapped, which keeps large, quiet worlds small.
    if (!allocator->allocate) return calloc(count ? (size_t)count : 1, item_size);
    void *block = memory_take(allocator, count, item_size);
    return block ? memset(block, 0, (size_t)count * item_size) : NULL;
}

void memory_release(const Allocator *allocator, void *block) {
    if (!allocator->allocate)
        free(block);
    else if (block)
        allocator->release(allocator->context, block);
}

bool memory_reserve(const Allocator *allocator, void *items, uint32_t *capacity, uint64_t wanted,
                    size_t item_size) {
    if (wanted <= *capacity) return true;
    if (wanted > UINT32_MAX / 2) return false;
    const uint32_t doubled = 2 * *capacity;
    const uint32_t room = wanted > doubled ? (uint32_t)wanted : doubled;
    void *grown = memory_take(allocator, room, item_size);
    if (!grown) return false;
    void *old;
    memcpy(&old, items, sizeof old);
    if (old) memcpy(grown, old, *capacity * item_size);
    memory_release(allocator, old);
    memcpy(items, &grown, sizeof grown);
    *capacity = room;
    return true;
}

void *block_array(Block *block, uint64_t count, size_t item_size) {
    void *array = block->start ? block->start + block->size : NULL;
    block->size += (count * item_size + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    return array;
}

static bool block_adopt(Block *block, void *memory) {
    if (!memory) return false;
    block->memory = memory;
    block->start = (unsigned char *)memory + (0 - (uintptr_t)memory) % CACHE_LINE;
    block->size = 0;
    return true;
}

bool block_allocate(Block *block, const Allocator *allocator) {
    return block_adopt(block, memory_take(allocator, block->size + CACHE_LINE, 1));
}

bool block_allocate_zeroed(Block *block, const Allocator *allocator) {
    return block_adopt(block, memory_take_zeroed(allocator, block->size + CACHE_LINE, 1));
}

void block_favour_huge_pages(const Block *block, const Allocator *allocator) {
#ifdef MADV_HUGEPAGE
    const size_t huge_page = 2 << 20, skip = (0 - (uintptr_t)block->start) % huge_page;
    if (allocator->allocate || block->size < 2 * huge_page) return;
    const size_t pages = ((size_t)block->size - skip) / huge_page;
    (void)madvise(block->start + skip, pages * huge_page, MADV_HUGEPAGE);
#else
    (void)block;
    (void)allocator;
#endif
}

void block_release(Block *block, const Allocator *allocator) {
    memory_release(allocator, block->memory);
    *block = (Block){0};
}
