// Structs and buffers whose size is the caller's, who may be built against another release.
#ifndef ORRERY_BASE_SIZED_H
#define ORRERY_BASE_SIZED_H

#include "base/error.h"

#include <orrery/rules.h>

#include <stdbool.h>
#include <stddef.h>

// The most that a struct's size or an array's stride may be.
enum { MAX_STRUCT_SIZE = 4096 };

// An older caller's overlay may be shorter than ours, but it has a text.
static inline bool overlay_stride_is_sound(uint32_t stride) {
    return stride >= offsetof(orr_overlay, name) && stride <= MAX_STRUCT_SIZE;
}

// Copies what fits, and zeroes the rest of `target`.
void copy_padded(void *target, size_t target_size, const void *source, size_t source_size);

// Copies in a struct that starts with its size. What it lacks reads as zero, and what it has beyond
// ours must be zero. `name` is its type, for messages.
orr_status sized_read(void *ours, size_t size, const void *theirs, const char *name,
                      orr_error *error);
#define SIZED_READ(Type, ours, theirs, error) sized_read(ours, sizeof(Type), theirs, #Type, error)

// The same for one struct of an array, whose size is the array's stride.
orr_status strided_read(void *ours, size_t size, const void *theirs, size_t their_size,
                        const char *name, orr_error *error);
// Copies in the host's allocator. NULL gives malloc.
orr_status allocator_read(orr_allocator *ours, const orr_allocator *theirs, orr_error *error);

// Checks the size of a struct that is only written to. NULL passes.
orr_status sized_check(const void *theirs, const char *name, orr_error *error);
// Copies out all but the size of a struct that has been read or checked. NULL is skipped.
void sized_write(void *theirs, const void *ours, size_t size);

// Reports `length` in `needed`, and refuses a buffer that is too small. A capacity of 0 passes.
orr_status buffer_check(const void *buffer, uint64_t capacity, uint64_t length, uint64_t *needed,
                        orr_error *error);
// The same, and then copies the bytes unless the capacity is 0.
orr_status buffer_fill(void *buffer, uint64_t capacity, const void *bytes, size_t length,
                       uint64_t *needed, orr_error *error);

#endif
