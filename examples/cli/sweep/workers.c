#include "sweep/workers.h"

#include "io/interrupt.h"

#include <pthread.h>
#include <stdlib.h>

// How far the others may get ahead of a slow run, which bounds the rows held in memory.
enum { ROWS_A_THREAD = 256 };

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

// Returns false when there is nothing more to start.
static bool claim_run(Pool *pool, uint64_t *number) {
    while (pool->started - pool->delivered == pool->window && !interrupted())
        pthread_cond_wait(&pool->room, &pool->lock);
    if (pool->started == pool->study->runs || interrupted()) return false;
    *number = pool->started++;
    return true;
}

static void deliver_ready_rows(Pool *pool) {
    for (Row *row; (row = &pool->waiting[pool->delivered % pool->window])->line;) {
        pool->sink(pool->context, row);
        row_free(row);
        *row = (Row){0};
        pool->delivered++;
    }
}

static void *work(void *context) {
    Pool *pool = context;
    Bench bench = {0};
    pthread_mutex_lock(&pool->lock);
    for (uint64_t number; claim_run(pool, &number);) {
        pthread_mutex_unlock(&pool->lock);
        const Row row = study_run(pool->study, number, &bench);
        pthread_mutex_lock(&pool->lock);
        pool->waiting[number % pool->window] = row;
        if (!interrupted()) deliver_ready_rows(pool); // else the run may have been cut short
        pthread_cond_broadcast(&pool->room);
    }
    pthread_mutex_unlock(&pool->lock);
    bench_free(&bench);
    return NULL;
}

void workers_run(const Study *study, uint64_t threads, RowSink *sink, void *context) {
    if (threads > study->runs) threads = study->runs;
    Pool pool = {.study = study,
                 .sink = sink,
                 .context = context,
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .room = PTHREAD_COND_INITIALIZER,
                 .window = threads * ROWS_A_THREAD,
                 .waiting = allocate_zeroed(threads * ROWS_A_THREAD, sizeof(Row))};
    pthread_t *others = allocate_zeroed(threads, sizeof *others);
    uint64_t running = 0; // fewer than were asked for give the same rows
    while (running + 1 < threads && pthread_create(&others[running], NULL, work, &pool) == 0)
        running++;
    work(&pool);
    while (running > 0) pthread_join(others[--running], NULL);

    for (uint64_t i = 0; i < pool.window; i++) row_free(&pool.waiting[i]);
    free(pool.waiting);
    free(others);
}
