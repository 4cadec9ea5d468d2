// orrery sweep
#include "commands.h"

#include "io/progress.h"
#include "io/text.h"
#include "sweep/folders.h"
#include "sweep/ranks.h"
#include "sweep/resume.h"

#include <unistd.h>

typedef struct Tally {
    Output output;
    uint64_t runs, kept, written, failed; // the rows written include those kept
} Tally;

static void write_row(void *context, const Row *row) {
    Tally *tally = context;
    output_append(&tally->output, row->line);
    tally->written++;
    if (row->failure && tally->failed++ == 0)
        note("run %s failed: %s", GROUPED(tally->written), row->failure);
    progress_update(tally->written - tally->kept, tally->runs - tally->kept);
}

static uint64_t thread_count(const Options *options) {
    if (options->text[OPTION_THREADS]) return options->count[OPTION_THREADS];
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 1 ? (uint64_t)cores : 1;
}

static void open_rows(Tally *tally, const Study *study, const Options *options) {
    const bool resuming = options->text[OPTION_RESUME] != NULL;
    output_open_growing(&tally->output, options->text[OPTION_OUT], resuming);
    const Kept kept = resuming ? resume(study, &tally->output) : (Kept){0};
    if (kept.rows) note("resuming after %s of %s runs", GROUPED(kept.rows), GROUPED(study->runs));
    if (!kept.header) output_append(&tally->output, study->header);
    tally->runs = study->runs;
    tally->kept = tally->written = kept.rows;
    tally->failed = kept.failed;
}

static int close_rows(Tally *tally) {
    if (tally->written < tally->runs) {
        note("interrupted after %s of %s runs", GROUPED(tally->written), GROUPED(tally->runs));
        output_set_aside(&tally->output);
        return STATUS_FAILURE;
    }
    output_commit(&tally->output);
    if (tally->failed == 0) return STATUS_OK;
    note("%s of %s runs failed; see the error column", GROUPED(tally->failed),
         GROUPED(tally->runs));
    return STATUS_FAILURE;
}

static int lead(const Options *options, Ranks ranks) {
    const Study study = study_plan(options);
    const uint64_t workers = ranks.count > 1 ? (uint64_t)ranks.count : thread_count(options);
    folders_prepare(options);
    Tally tally;
    open_rows(&tally, &study, options);
    Pool pool;
    pool_init(&pool, &study, tally.kept, workers, write_row, &tally);

    interrupt_defer();
    progress_begin("Sweeping", tally.output.stream);
    if (ranks.count > 1)
        ranks_lead(ranks, &pool);
    else
        pool_work_on_threads(&pool, workers);
    progress_end();
    pool_free(&pool);
    study_free(&study);
    return close_rows(&tally);
}

int command_sweep(const Options *options) {
    const Ranks ranks = ranks_join();
    int status = STATUS_OK;
    if (ranks.own == 0)
        status = lead(options, ranks);
    else
        ranks_follow(options);
    if (!interrupted()) ranks_leave();
    return status;
}
