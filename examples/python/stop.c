#include "stop.h"

#include <stdatomic.h>

int32_t orrery_python_stopped(void *flag, uint64_t done, uint64_t total) {
    (void)done;
    (void)total;
    return atomic_load_explicit((_Atomic int32_t *)flag, memory_order_relaxed);
}
