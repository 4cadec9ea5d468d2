#include "base/sized.h"

#include "base/maths.h"

#include <inttypes.h>
#include <string.h>

void copy_padded(void *target, size_t target_size, const void *source, size_t source_size) {
    const size_t shared = MIN(target_size, source_size);
    memcpy(target, source, shared);
    memset((unsigned char *)target + shared, 0, target_size - shared);
}

static uint32_t size_of(const void *record) {
    uint32_t size;
    memcpy(&size, record, sizeof size);
    return size;
}

orr_status sized_check(const void *theirs, const char *name, orr_error *error) {
    if (!theirs) return ORR_OK;
    const uint32_t size = size_of(theirs);
    if (size == 0 || size % sizeof size != 0 || size > MAX_STRUCT_SIZE)
        return REFUSE(error, ORR_INVALID_ARGUMENT, "%s.size is %" PRIu32 "; set it to sizeof(%s)",
                      name, size, name);
    return ORR_OK;
}

orr_status sized_read(void *ours, size_t size, const void *theirs, const char *name,
                      orr_error *error) {
    if (!theirs) return REFUSE(error, ORR_INVALID_ARGUMENT, "the %s is NULL", name);
    TRY(sized_check(theirs, name, error));
    return strided_read(ours, size, theirs, size_of(theirs), name, error);
}

orr_status allocator_read(orr_allocator *ours, const orr_allocator *theirs, orr_error *error) {
    *ours = (orr_allocator){0};
    if (!theirs) return ORR_OK;
    TRY(SIZED_READ(orr_allocator, ours, theirs, error));
    if (!ours->allocate || !ours->release || ours->reserved)
        return REFUSE(error, ORR_INVALID_ARGUMENT,
                      "an orr_allocator needs both of its functions, and a reserved field of 0");
    return ORR_OK;
}

orr_status strided_read(void *ours, size_t size, const void *theirs, size_t their_size,
                        const char *name, orr_error *error) {
    for (size_t at = size; at < their_size; at++)
        if (((const unsigned char *)theirs)[at] != 0)
            return REFUSE(error, ORR_UNSUPPORTED,
                          "the %s sets a field at byte %u, which this release doesn't have", name,
                          (unsigned)at);
    copy_padded(ours, size, theirs, their_size);
    return ORR_OK;
}

void sized_write(void *theirs, const void *ours, size_t size) {
    if (!theirs) return;
    const uint32_t their_size = size_of(theirs);
    copy_padded(theirs, their_size, ours, size);
    memcpy(theirs, &their_size, sizeof their_size);
}

orr_status buffer_check(const void *buffer, uint64_t capacity, uint64_t length, uint64_t *needed,
                        orr_error *error) {
    if (needed) *needed = length;
    if (capacity == 0) return ORR_OK;
    if (!buffer)
        return REFUSE(error, ORR_INVALID_ARGUMENT, "the buffer is NULL, but its capacity is not 0");
    if (capacity < length)
        return REFUSE(error, ORR_BUFFER_TOO_SMALL,
                      "the buffer holds %" PRIu64 " bytes, and %" PRIu64 " are needed", capacity,
                      length);
    return ORR_OK;
}

orr_status buffer_fill(void *buffer, uint64_t capacity, const void *bytes, size_t length,
                       uint64_t *needed, orr_error *error) {
    TRY(buffer_check(buffer, capacity, length, needed, error));
    if (capacity && length) memcpy(buffer, bytes, length);
    return ORR_OK;
}
