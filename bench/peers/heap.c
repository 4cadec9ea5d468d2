// The floor of any event-driven simulation: take the earliest of `pending` events from a 4-ary
// heap, and put it back later. An event is one key, with no payload or handler, and its
// exponential delay comes from a table.
#include "probe.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ID_BITS = 24, DELAYS = 65521, MEAN_DELAY = 1 << 20, SAMPLES = 7, EVENTS = 2000000 };
enum { CACHE_LINE = 64 };

static void draw_delays(uint32_t *delays) {
    uint64_t state = 1;
    for (int i = 0; i < DELAYS; i++) {
        state = state * 6364136223846793005u + 1442695040888963407u;
        delays[i] = 1 + (uint32_t)(-MEAN_DELAY * log(1 - (double)(state >> 11) * 0x1p-53));
    }
}

// Slots past `size` hold UINT64_MAX, so four children can always be compared.
static inline void sift_down(uint64_t *heap, size_t size, size_t at, uint64_t key) {
    for (size_t child = 4 * at + 1; child < size; child = 4 * at + 1) {
        const uint64_t k0 = heap[child], k1 = heap[child + 1];
        const uint64_t k2 = heap[child + 2], k3 = heap[child + 3];
        const size_t left = k1 < k0, right = 2 + (size_t)(k3 < k2);
        const uint64_t a = k1 < k0 ? k1 : k0, b = k3 < k2 ? k3 : k2, least = b < a ? b : a;
        if (key <= least) break;
        heap[at] = least;
        at = child + (left ^ ((left ^ right) & -(size_t)(b < a))); // no branch to mispredict
    }
    heap[at] = key;
}

int main(int count, char **arguments) {
    (void)count;
    static uint32_t delays[DELAYS];
    draw_delays(delays);
    const size_t size = option(arguments, "pending", 200);
    const size_t bytes = (size + 15) / 8 * CACHE_LINE;
    uint64_t *block = aligned_alloc(CACHE_LINE, bytes);
    if (!block) return EXIT_FAILURE;
    memset(block, 0xff, bytes);
    uint64_t *heap = block + 3; // siblings share a cache line
    for (size_t i = 0; i < size; i++) heap[i] = (uint64_t)delays[i % DELAYS] << ID_BITS | i;
    for (size_t i = size; i-- > 0;) sift_down(heap, size, i, heap[i]);

    size_t next = size % DELAYS;
    for (int sample = 0; sample <= SAMPLES; sample++) { // the first warms up
        const double start = cpu_ns();
        for (int event = 0; event < EVENTS; event++) {
            sift_down(heap, size, 0, heap[0] + ((uint64_t)delays[next] << ID_BITS));
            if (++next == DELAYS) next = 0;
        }
        const double each = (cpu_ns() - start) / EVENTS;
        // Printing the time reached keeps the compiler from dropping the work.
        if (sample) printf("{\"cpu_ns\": %f, \"now\": %.0f}\n", each, (double)(heap[0] >> ID_BITS));
    }
    free(block);
    return 0;
}
