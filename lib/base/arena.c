#include "base/arena.h"

#include "base/maths.h"

#include <string.h>

enum { CHUNK_SIZE = 16 << 10 };

typedef struct Chunk {
    struct Chunk *next;
    uint64_t words[];
} Chunk;

void *arena_take(Arena *arena, uint64_t count, size_t item_size) {
    if (count > INT32_MAX / item_size) return NULL;
    const size_t word = sizeof(uint64_t),
                 size = ((size_t)count * item_size + word - 1) / word * word;
    if (size >= arena->spare_size) {
        const size_t room = MAX(size, (size_t)CHUNK_SIZE);
        Chunk *chunk = memory_take(&arena->allocator, sizeof *chunk + room, 1);
        if (!chunk) return NULL;
        chunk->next = arena->chunks;
        arena->chunks = chunk;
        arena->spare = (unsigned char *)chunk->words;
        arena->spare_size = room;
    }
    void *block = memset(arena->spare, 0, size);
    arena->spare += size;
    arena->spare_size -= size;
    return block;
}

char *arena_copy(Arena *arena, const char *text, size_t length) {
    char *copy = arena_take(arena, (uint64_t)length + 1, 1);
    return copy ? memcpy(copy, text, length) : NULL;
}

void arena_release(const Arena *arena) {
    const Allocator allocator = arena->allocator;
    for (Chunk *chunk = arena->chunks, *next; chunk; chunk = next) {
        next = chunk->next;
        memory_release(&allocator, chunk);
    }
}
