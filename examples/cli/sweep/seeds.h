// The seeds of a sweep. A range takes no memory, however long it is.
#ifndef CLI_SWEEP_SEEDS_H
#define CLI_SWEEP_SEEDS_H

#include "options.h"

typedef struct Seeds {
    char *text; // what the spans point into
    List spans; // of SeedSpan
    uint64_t count;
} Seeds;

// From --seeds, or else the one of --seed.
Seeds seeds_read(const Options *options);
void seeds_free(const Seeds *seeds);

// In a new block.
char *seeds_at(const Seeds *seeds, uint64_t index);

#endif
