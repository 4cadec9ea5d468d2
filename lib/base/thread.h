// The little that the library needs of threads. Without them, everything runs on the caller's.
#ifndef ORRERY_BASE_THREAD_H
#define ORRERY_BASE_THREAD_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

enum { MAX_THREADS = 256 };

typedef void (*ThreadJob)(void *context, uint32_t part);

// Runs parts 0 to `parts` - 1 side by side, and waits for all. It can't fail: a part that gets no
// thread runs on the caller's. No thread outlives the call, so a host may fork between calls.
void threads_run(ThreadJob job, void *context, uint32_t parts);

// The library's one global: cJSON's parser writes a global of its own.
void parser_lock(void);
void parser_unlock(void);

// Counts the owners of something immutable, which may be on different threads.
typedef atomic_uint References;

// It takes a const because sharing a thing doesn't change it.
static inline void references_add(const References *references) {
    atomic_fetch_add((References *)references, 1);
}

// True for the last owner.
static inline bool references_drop(const References *references) {
    return atomic_fetch_sub((References *)references, 1) == 1;
}

#endif
