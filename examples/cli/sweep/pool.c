#include "sweep/pool.h"

#include "io/interrupt.h"

#include <stdlib.h>

// How far the others may get ahead of a slow run, which bounds the rows held in memory.
enum { ROWS_A_WORKER = 256 };

void pool_init(Pool *pool, const Study *study, uint64_t first, uint64_t workers, RowSink *sink,
               void *context) {
    *pool = (Pool){.study = study,
                   .sink = sink,
                   .context = context,
                   .lock = PTHREAD_MUTEX_INITIALIZER,
                   .room = PTHREAD_COND_INITIALIZER,
                   .started = first,
                   .delivered = first,
                   .window = workers * ROWS_A_WORKER,
                   .waiting = allocate_zeroed(workers * ROWS_A_WORKER, sizeof(Row))};
}

void pool_free(const Pool *pool) {
    for (uint64_t i = 0; i < pool->window; i++) row_free(&pool->waiting[i]);
    free(pool->waiting);
}

static Claim claim_locked(Pool *pool, uint64_t *number) {
    if (pool->started == pool->study->runs || interrupted()) {
        pthread_cond_broadcast(&pool->room); // the row that others wait for may never come
        return CLAIM_NONE;
    }
    if (pool->started - pool->delivered == pool->window) return CLAIM_LATER;
    *number = pool->started++;
    return CLAIM_GRANTED;
}

Claim pool_claim(Pool *pool, uint64_t *number) {
    pthread_mutex_lock(&pool->lock);
    const Claim claim = claim_locked(pool, number);
    pthread_mutex_unlock(&pool->lock);
    return claim;
}

static bool wait_for_run(Pool *pool, uint64_t *number) {
    Claim claim;
    pthread_mutex_lock(&pool->lock);
    while ((claim = claim_locked(pool, number)) == CLAIM_LATER)
        pthread_cond_wait(&pool->room, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
    return claim == CLAIM_GRANTED;
}

void pool_deliver(Pool *pool, uint64_t number, Row row) {
    pthread_mutex_lock(&pool->lock);
    pool->waiting[number % pool->window] = row;
    // After an interrupt, a run may have been cut short.
    for (Row *next; !interrupted() && (next = &pool->waiting[pool->delivered % pool->window])->line;
         pool->delivered++) {
        pool->sink(pool->context, next);
        row_free(next);
        *next = (Row){0};
    }
    pthread_cond_broadcast(&pool->room);
    pthread_mutex_unlock(&pool->lock);
}

void *pool_work(void *pool) {
    const Study *study = ((const Pool *)pool)->study;
    Bench bench = {0};
    for (uint64_t number; wait_for_run(pool, &number);)
        pool_deliver(pool, number, study_run(study, number, &bench));
    bench_free(&bench);
    return NULL;
}

void pool_work_on_threads(Pool *pool, uint64_t threads) {
    if (threads > pool->study->runs) threads = pool->study->runs;
    pthread_t *others = allocate_zeroed(threads, sizeof *others);
    uint64_t running = 0; // fewer than were asked for give the same rows
    while (running + 1 < threads && pthread_create(&others[running], NULL, pool_work, pool) == 0)
        running++;
    pool_work(pool);
    while (running > 0) pthread_join(others[--running], NULL);
    free(others);
}
