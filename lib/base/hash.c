#include "base/hash.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t hash_bytes(const void *bytes, size_t length, uint64_t start) {
    return XXH3_64bits_withSeed(bytes, length, start);
}
