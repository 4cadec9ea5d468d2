#include "base/thread.h"

#if ORRERY_THREADS
#include <pthread.h>

typedef struct Part {
    ThreadJob job;
    void *context;
    pthread_t thread;
    uint32_t number;
    bool started;
} Part;

static void *run_part(void *argument) {
    const Part *part = argument;
    part->job(part->context, part->number);
    return NULL;
}

void threads_run(ThreadJob job, void *context, uint32_t parts) {
    Part others[MAX_THREADS];
    for (uint32_t i = 1; i < parts; i++) {
        others[i] = (Part){.job = job, .context = context, .number = i};
        others[i].started = pthread_create(&others[i].thread, NULL, run_part, &others[i]) == 0;
    }
    if (parts > 0) job(context, 0);
    for (uint32_t i = 1; i < parts; i++) {
        if (others[i].started)
            pthread_join(others[i].thread, NULL);
        else
            job(context, i);
    }
}

static pthread_mutex_t parser_mutex = PTHREAD_MUTEX_INITIALIZER;

void parser_lock(void) {
    pthread_mutex_lock(&parser_mutex);
}

void parser_unlock(void) {
    pthread_mutex_unlock(&parser_mutex);
}

#else

void threads_run(ThreadJob job, void *context, uint32_t parts) {
    for (uint32_t i = 0; i < parts; i++) job(context, i);
}

// The host may have threads of its own even so.
static atomic_flag parser_busy = ATOMIC_FLAG_INIT;

void parser_lock(void) {
    while (atomic_flag_test_and_set(&parser_busy)) continue;
}

void parser_unlock(void) {
    atomic_flag_clear(&parser_busy);
}

#endif
