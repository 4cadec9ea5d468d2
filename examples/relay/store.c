#include "store.h"

#include "io/input.h"
#include "io/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PIECE = 1 << 16 };

// What is written and synced in one go.
typedef struct Batch {
    List bytes;
    bool replaces; // it is a whole journal, not more of the old one
    uint64_t mark;
} Batch;

struct Store {
    char *path, *temporary_path;
    int folder, file;
    void (*synced)(void *context);
    void *context;
    pthread_t writer;
    _Atomic uint64_t synced_mark;

    pthread_mutex_t lock; // for the rest
    pthread_cond_t changed;
    Batch next;
    bool closing;
};

// ---- The writer's thread

static void require_written(const Store *store, bool written) {
    if (!written) fail("cannot write '%s': %s", store->path, strerror(errno));
}

static void write_batch(Store *store, const Batch *batch) {
    if (batch->replaces) {
        if (store->file >= 0) close(store->file);
        store->file = open(store->temporary_path, O_WRONLY | O_CREAT | O_TRUNC, 0600);
        require_written(store, store->file >= 0);
    }
    for (size_t at = 0; at < batch->bytes.count;) {
        const ssize_t length =
            write(store->file, &LIST_AT(&batch->bytes, char, at), batch->bytes.count - at);
        require_written(store, length > 0);
        at += (size_t)length;
    }
    require_written(store, fsync(store->file) == 0);
    if (batch->replaces)
        require_written(store, rename(store->temporary_path, store->path) == 0 &&
                                   fsync(store->folder) == 0);
}

// Trades a batch that is written for the next. It is empty once the store closes.
static void await_batch(Store *store, Batch *batch) {
    const List emptied = {.items = batch->bytes.items, .capacity = batch->bytes.capacity};
    pthread_mutex_lock(&store->lock);
    while (!store->next.bytes.count && !store->closing)
        pthread_cond_wait(&store->changed, &store->lock);
    *batch = store->next;
    store->next.bytes = emptied;
    store->next.replaces = false;
    pthread_mutex_unlock(&store->lock);
}

static void *write_batches(void *context) {
    Store *store = context;
    Batch batch = {0};
    for (await_batch(store, &batch); batch.bytes.count; await_batch(store, &batch)) {
        write_batch(store, &batch);
        store->synced_mark = batch.mark;
        store->synced(store->context);
    }
    free(batch.bytes.items);
    return NULL;
}

// ---- The world's thread

Store *store_open(const char *folder, void (*synced)(void *context), void *context) {
    Store *store = allocate_zeroed(1, sizeof *store);
    *store = (Store){.path = formatted("%s/journal.jsonl", folder),
                     .temporary_path = formatted("%s/journal.partial", folder),
                     .file = -1,
                     .synced = synced,
                     .context = context};
    if (mkdir(folder, 0700) != 0 && errno != EEXIST)
        fail("cannot make the folder '%s': %s", folder, strerror(errno));
    store->folder = open(folder, O_RDONLY | O_DIRECTORY);
    if (store->folder < 0) fail("cannot open the folder '%s': %s", folder, strerror(errno));
    if (flock(store->folder, LOCK_EX | LOCK_NB) != 0)
        fail("another relay is using the folder '%s'", folder);
    if (pthread_mutex_init(&store->lock, NULL) || pthread_cond_init(&store->changed, NULL) ||
        pthread_create(&store->writer, NULL, write_batches, store))
        fail("cannot start a thread");
    return store;
}

void store_close(Store *store) {
    pthread_mutex_lock(&store->lock);
    store->closing = true;
    pthread_cond_signal(&store->changed);
    pthread_mutex_unlock(&store->lock);
    pthread_join(store->writer, NULL);
    close(store->file);
    close(store->folder);
    free(store->next.bytes.items);
    free(store->path);
    free(store->temporary_path);
    free(store);
}

orr_world *store_recover(const Store *store) {
    if (access(store->path, F_OK) != 0 && errno == ENOENT) return NULL;
    const Input journal = input_map(store->path, "journal", JSON_LIMIT_MIB);
    orr_world *world;
    orr_error error;
    if (orr_journal_replay(journal.bytes, journal.length, NULL, &world, NULL, &error) != ORR_OK)
        fail("cannot resume from '%s', which is left as it is: %s", store->path, error.message);
    input_free(&journal);
    return world;
}

static void drain(orr_world *world, List *bytes) {
    for (uint64_t length = 1; length; bytes->count += length) {
        list_reserve(bytes, bytes->count + PIECE, 1);
        length = orr_journal_drain(world, &LIST_AT(bytes, char, bytes->count), PIECE);
    }
}

void store_save(Store *store, orr_world *world, uint64_t hash_every) {
    const orr_journal_desc desc = {
        .size = sizeof desc, .flags = ORR_JOURNAL_SPARSE, .hash_every = hash_every};
    orr_error error;
    pthread_mutex_lock(&store->lock);
    require(orr_journal_stop(world, &error), &error);
    drain(world, &store->next.bytes);
    store->next.bytes.count = 0; // the save holds all of that
    require(orr_journal_start(world, &desc, &error), &error);
    drain(world, &store->next.bytes);
    store->next.replaces = true;
    store->next.mark++;
    pthread_cond_signal(&store->changed);
    pthread_mutex_unlock(&store->lock);
}

void store_append(Store *store, orr_world *world) {
    pthread_mutex_lock(&store->lock);
    const size_t before = store->next.bytes.count;
    drain(world, &store->next.bytes);
    if (store->next.bytes.count > before) {
        store->next.mark++;
        pthread_cond_signal(&store->changed);
    }
    pthread_mutex_unlock(&store->lock);
}

uint64_t store_mark(const Store *store) {
    return store->next.mark; // only this thread changes it
}

bool store_has_synced(const Store *store, uint64_t mark) {
    return store->synced_mark >= mark;
}
