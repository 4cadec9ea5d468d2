// XXH3, compiled once.
#ifndef ORRERY_BASE_HASH_H
#define ORRERY_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

// To hash in pieces, pass each piece's hash as the next one's `start`. The first starts at 0.
uint64_t hash_bytes(const void *bytes, size_t length, uint64_t start);

#endif
