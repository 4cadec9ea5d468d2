// A sweep over the processes that mpirun starts. The first writes the rows, and hands out runs.
#ifndef CLI_SWEEP_RANKS_H
#define CLI_SWEEP_RANKS_H

#include "sweep/pool.h"

typedef struct Ranks {
    int own, count; // 0 of 1 without a launcher
} Ranks;

Ranks ranks_join(void);
// For a sweep that has ended in good order. Otherwise the launcher ends the other ranks.
void ranks_leave(void);

// What the first rank does. It returns when the pool is drained, or after a deferred interrupt.
void ranks_lead(Ranks ranks, Pool *pool);
// What the others do.
void ranks_follow(const Options *options);

#endif
