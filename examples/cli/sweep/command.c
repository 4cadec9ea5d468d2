// orrery sweep
#include "commands.h"

#include "io/output.h"
#include "io/progress.h"
#include "io/text.h"
#include "sweep/workers.h"

#include <unistd.h>

typedef struct Tally {
    Output output;
    uint64_t runs, written, failed;
} Tally;

static void write_row(void *context, const Row *row) {
    Tally *tally = context;
    fputs(row->line, tally->output.stream);
    output_flush(&tally->output);
    tally->written++;
    if (row->failure && tally->failed++ == 0)
        note("run %s failed: %s", GROUPED(tally->written), row->failure);
    progress_update(tally->written, tally->runs);
}

static uint64_t thread_count(const Options *options) {
    if (options->text[OPTION_THREADS]) return options->count[OPTION_THREADS];
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 1 ? (uint64_t)cores : 1;
}

int command_sweep(const Options *options) {
    Tally tally = {0};
    output_open(&tally.output, options->text[OPTION_OUT]);
    const Study study = study_plan(options);
    tally.runs = study.runs;

    interrupt_defer();
    study_write_header(&study, tally.output.stream);
    output_flush(&tally.output);
    progress_begin("Sweeping", tally.output.stream);
    workers_run(&study, thread_count(options), write_row, &tally);
    progress_end();
    study_free(&study);

    if (tally.written < tally.runs) {
        note("interrupted after %s of %s runs", GROUPED(tally.written), GROUPED(tally.runs));
        output_set_aside(&tally.output);
        return STATUS_FAILURE;
    }
    output_commit(&tally.output);
    if (tally.failed == 0) return STATUS_OK;
    note("%s of %s runs failed; see the error column", GROUPED(tally.failed), GROUPED(tally.runs));
    return STATUS_FAILURE;
}
