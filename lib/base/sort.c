#include "base/sort.h"

#include "base/maths.h"

#include <stdlib.h>
#include <string.h>

enum { KEY_SHIFT = 32, MOST_DIGIT_BITS = 12 };

static uint32_t bits_in(uint32_t value) {
    uint32_t bits = 0;
    for (; value; value >>= 1) bits++;
    return bits;
}

static void sort_by_digit(const uint64_t *from, uint64_t *to, uint32_t count, uint32_t shift,
                          uint32_t bits) {
    uint32_t starts[1 << MOST_DIGIT_BITS];
    const uint32_t mask = (1U << bits) - 1;
    memset(starts, 0, sizeof *starts << bits);
    for (uint32_t i = 0; i < count; i++) starts[from[i] >> shift & mask]++;
    for (uint32_t digit = 0, start = 0; digit <= mask; digit++) {
        const uint32_t records = starts[digit];
        starts[digit] = start;
        start += records;
    }
    for (uint32_t i = 0; i < count; i++) to[starts[from[i] >> shift & mask]++] = from[i];
}

uint64_t *sort_by_key(uint64_t *records, uint64_t *spare, uint32_t count, uint32_t key_limit) {
    if (count < 2 || key_limit < 2) return records;
    // With about as many digit values as records, counting them costs no more than moving them.
    const uint32_t key_bits = bits_in(key_limit - 1);
    const uint32_t widest = MIN(bits_in(count) + 1, MOST_DIGIT_BITS);
    const uint32_t passes = (key_bits + widest - 1) / widest;
    const uint32_t bits = (key_bits + passes - 1) / passes;
    for (uint32_t pass = 0; pass < passes; pass++) {
        sort_by_digit(records, spare, count, KEY_SHIFT + pass * bits, bits);
        uint64_t *sorted = spare;
        spare = records;
        records = sorted;
    }
    return records;
}

static int ascending(const void *a, const void *b) {
    const uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

void sort_ascending(uint64_t *records, uint32_t count) {
    if (count > 1) qsort(records, count, sizeof *records, ascending);
}
