#include "sweep/ranks.h"

#include <stdlib.h>
#include <string.h>

#if ORRERY_MPI

#include "io/interrupt.h"

#include <mpi.h>

enum { LEADER = 0, TAG = 0, NAP_NS = 100000 };
static const uint64_t no_run = UINT64_MAX;

Ranks ranks_join(void) {
    Ranks ranks = {LEADER, 1};
    // Starting MPI takes a while, so it is left alone unless a launcher has spoken.
    if (!getenv("OMPI_COMM_WORLD_SIZE") && !getenv("PMIX_RANK") && !getenv("PMI_RANK"))
        return ranks;
    int provided;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &ranks.own);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks.count);
    return ranks;
}

void ranks_leave(void) {
    int joined;
    MPI_Initialized(&joined);
    if (joined) MPI_Finalize();
}

// MPI's own waiting spins, and would take a core from the runs.
static void nap(void) {
    nanosleep(&(struct timespec){.tv_nsec = NAP_NS}, NULL);
}

static void send_text(const char *text, int rank) {
    MPI_Send(text, (int)strlen(text), MPI_CHAR, rank, TAG, MPI_COMM_WORLD);
}

static char *receive_text(int rank) {
    MPI_Status status;
    int length;
    MPI_Probe(rank, TAG, MPI_COMM_WORLD, &status);
    MPI_Get_count(&status, MPI_CHAR, &length);
    char *text = allocate_zeroed((size_t)length + 1, 1);
    MPI_Recv(text, length, MPI_CHAR, rank, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    return text;
}

// A row travels as its line, and then its failure if it has one.
static void send_row(const Row *row) {
    char *text = formatted("%s%s", row->line, row->failure ? row->failure : "");
    send_text(text, LEADER);
    free(text);
}

static Row receive_row(int rank) {
    char *text = receive_text(rank), *failure = strchr(text, '\n') + 1;
    const Row row = {text, *failure ? formatted("%s", failure) : NULL};
    *failure = '\0';
    return row;
}

static void send_number(uint64_t number, int rank) {
    MPI_Send(&number, 1, MPI_UINT64_T, rank, TAG, MPI_COMM_WORLD);
}

static uint64_t receive_number(void) {
    uint64_t number;
    MPI_Recv(&number, 1, MPI_UINT64_T, LEADER, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    return number;
}

// Tells apart the studies of processes that were given other files or another release.
static char *signature_of(const Study *study) {
    Bench bench = {0};
    char *last = study_preview(study, study->runs - 1, &bench);
    char *signature = formatted("%llu %s", (unsigned long long)study->runs, last);
    free(last);
    bench_free(&bench);
    return signature;
}

typedef struct Followers {
    uint64_t *runs; // what each is making, by rank
    int *idle, idle_count;
    int busy_count;
} Followers;

// Returns false once there will be nothing more to hand out.
static bool hand_out(Followers *followers, Pool *pool) {
    Claim claim = CLAIM_GRANTED;
    uint64_t number;
    while (followers->idle_count > 0 && (claim = pool_claim(pool, &number)) == CLAIM_GRANTED) {
        const int rank = followers->idle[--followers->idle_count];
        followers->runs[rank] = number;
        followers->busy_count++;
        send_number(number, rank);
    }
    return claim != CLAIM_NONE;
}

static void collect(Followers *followers, Pool *pool) {
    MPI_Status status;
    int arrived;
    MPI_Iprobe(MPI_ANY_SOURCE, TAG, MPI_COMM_WORLD, &arrived, &status);
    if (!arrived) {
        nap();
        return;
    }
    pool_deliver(pool, followers->runs[status.MPI_SOURCE], receive_row(status.MPI_SOURCE));
    followers->idle[followers->idle_count++] = status.MPI_SOURCE;
    followers->busy_count--;
}

void ranks_lead(Ranks ranks, Pool *pool) {
    Followers followers = {.runs = allocate_zeroed((size_t)ranks.count, sizeof(uint64_t)),
                           .idle = allocate_zeroed((size_t)ranks.count, sizeof(int))};
    char *signature = signature_of(pool->study);
    for (int rank = 1; rank < ranks.count; rank++) {
        send_text(signature, rank);
        followers.idle[followers.idle_count++] = rank;
    }
    pthread_t own_worker;
    const bool working = pthread_create(&own_worker, NULL, pool_work, pool) == 0;
    while ((hand_out(&followers, pool) || followers.busy_count > 0) && !interrupted())
        collect(&followers, pool);
    if (interrupted()) pool_claim(pool, &(uint64_t){0}); // wakes a worker that waits for room
    for (int rank = 1; rank < ranks.count && !interrupted(); rank++) send_number(no_run, rank);
    if (working) pthread_join(own_worker, NULL);
    free(signature);
    free(followers.runs);
    free(followers.idle);
}

void ranks_follow(const Options *options) {
    // The leader goes first, so that a mistake in the call is reported once.
    char *signature = receive_text(LEADER);
    const Study study = study_plan(options);
    char *own = signature_of(&study);
    if (strcmp(signature, own) != 0)
        fail("the ranks disagree about the sweep; each needs the same release, options and files");
    Bench bench = {0};
    for (uint64_t number; (number = receive_number()) != no_run;) {
        const Row row = study_run(&study, number, &bench);
        send_row(&row);
        row_free(&row);
    }
    bench_free(&bench);
    study_free(&study);
    free(own);
    free(signature);
}

#else

Ranks ranks_join(void) {
    const char *count = getenv("OMPI_COMM_WORLD_SIZE");
    if (count && strcmp(count, "1") != 0)
        fail("this orrery was built without MPI, so each rank would run the whole sweep; install "
             "Open MPI's development files and configure again");
    return (Ranks){0, 1};
}

void ranks_leave(void) {
}

void ranks_lead(Ranks ranks, Pool *pool) {
    (void)ranks, (void)pool;
}

void ranks_follow(const Options *options) {
    (void)options;
}

#endif
