// Hands out a study's runs to whoever is free, and passes their rows on in order. Any thread may
// call it.
#ifndef CLI_SWEEP_POOL_H
#define CLI_SWEEP_POOL_H

#include "sweep/study.h"

#include <pthread.h>

// Called for one row at a time, on any of the threads.
typedef void RowSink(void *context, const Row *row);

typedef struct Pool {
    const Study *study;
    RowSink *sink;
    void *context;
    pthread_mutex_t lock; // guards all below, and the sink
    pthread_cond_t room;
    uint64_t started, delivered;
    uint64_t window;
    Row *waiting; // a ring of `window` rows by run number; a free slot has no line
} Pool;

// For the runs from `first` on.
void pool_init(Pool *pool, const Study *study, uint64_t first, uint64_t workers, RowSink *sink,
               void *context);
void pool_free(const Pool *pool);

typedef enum Claim {
    CLAIM_GRANTED,
    CLAIM_LATER, // too many rows are waiting for a slow one
    CLAIM_NONE   // every run has started, or a deferred interrupt came
} Claim;

Claim pool_claim(Pool *pool, uint64_t *number);
// Takes over the row of a claimed run.
void pool_deliver(Pool *pool, uint64_t number, Row row);

// Makes runs until there are none to claim. It takes a Pool, and suits pthread_create().
void *pool_work(void *pool);
void pool_work_on_threads(Pool *pool, uint64_t threads);

#endif
