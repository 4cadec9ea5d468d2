#include "api/host.h"

#include "base/sized.h"

#include <inttypes.h>

orr_status flags_check(uint32_t flags, uint32_t known, orr_error *error) {
    if (!(flags & ~known)) return ORR_OK;
    return REFUSE(error, ORR_INVALID_ARGUMENT, "the flags 0x%" PRIx32 " are unknown",
                  flags & ~known);
}

orr_status threads_check(uint32_t threads, orr_error *error) {
    if (threads <= MAX_THREADS) return ORR_OK;
    return REFUSE(error, ORR_LIMIT_EXCEEDED, "threads must be at most %d, not %" PRIu32,
                  MAX_THREADS, threads);
}

orr_status host_read(const orr_world_desc *desc, Host *host, orr_error *error) {
    TRY(flags_check(desc->flags, ORR_WORLD_SCALAR, error));
    if (desc->reserved) return REFUSE(error, ORR_INVALID_ARGUMENT, "`reserved` must be zero");
    TRY(threads_check(desc->threads, error));
    *host = (Host){.execution = {.threads = MAX(desc->threads, 1),
                                 .scalar = (desc->flags & ORR_WORLD_SCALAR) != 0},
                   .progress = desc->progress,
                   .progress_context = desc->progress_context};
    return allocator_read(&host->allocator, desc->allocator, error);
}

orr_status host_read_optional(const orr_world_desc *desc, Host *host, orr_error *error) {
    orr_world_desc given = {0};
    if (desc) TRY(SIZED_READ(orr_world_desc, &given, desc, error));
    return host_read(&given, host, error);
}
