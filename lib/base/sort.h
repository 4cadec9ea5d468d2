// Sorting records that are packed into 64 bits, with the key in the upper half.
#ifndef ORRERY_BASE_SORT_H
#define ORRERY_BASE_SORT_H

#include <stdint.h>

// A stable sort by keys that are all below `key_limit`. Returns whichever of the two arrays, both
// of `count` records, ends up holding the result.
uint64_t *sort_by_key(uint64_t *records, uint64_t *spare, uint32_t count, uint32_t key_limit);

void sort_ascending(uint64_t *records, uint32_t count);

#endif
