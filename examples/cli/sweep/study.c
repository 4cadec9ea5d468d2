#include "sweep/study.h"

#include "io/csv.h"
#include "io/progress.h"
#include "io/text.h"
#include "sweep/folders.h"
#include "words.h"
#include "world.h"

#include <stdlib.h>

static void set_variant(const Study *study, uint64_t variant, Bench *bench) {
    if (bench->runner && bench->variant == variant) return;
    orr_runner_free(bench->runner);
    bench->variant = variant;
    const List settings = variants_settings(&study->variants, variant);
    const orr_rules_desc rules = overlays_desc(&study->variants.overlays);
    const orr_runner_desc desc = {.size = sizeof desc,
                                  .players = study->desc.players,
                                  .pilot = study->play.pilot,
                                  .varied_count = (uint32_t)settings.count,
                                  .days = study->play.in_ticks ? 0 : study->play.days,
                                  .ticks = study->play.ticks,
                                  .rules = &rules,
                                  .varied = settings.items,
                                  .history_seed = study->desc.history_seed,
                                  .progress = study->desc.progress,
                                  .meters = study->meters};
    orr_error error;
    const orr_status status = orr_runner_create(&desc, &bench->runner, &error);
    if (status == ORR_INVALID_ARGUMENT) wrong_call("%s", error.message);
    require(status, &error);
    free(settings.items);
}

static const char *fetch_row(Bench *bench, uint32_t format) {
    enum { USUAL_SIZE = 1 << 14 };
    List *row = &bench->row;
    orr_error error;
    uint64_t size = USUAL_SIZE;
    do {
        list_reserve(row, size, 1);
        const orr_status status =
            orr_runner_row(bench->runner, format, row->items, row->capacity, &size, &error);
        if (status != ORR_BUFFER_TOO_SMALL) require(status, &error);
    } while (size > row->capacity);
    return row->items;
}

void bench_free(const Bench *bench) {
    orr_runner_free(bench->runner);
    free(bench->row.items);
}

// A schedule can suit some galaxies and not others, so a few are tried.
static bool start_any_world(const Study *study, orr_runner *runner, orr_error *error) {
    enum { MOST_TRIES = 16 };
    bool started = false;
    for (uint64_t i = 0; i < study->seeds.count && i < MOST_TRIES && !started; i++) {
        char *seed = seeds_at(&study->seeds, i);
        started = orr_runner_start(runner, seed, 1, error) == ORR_OK;
        free(seed);
    }
    return started || orr_runner_start(runner, DEFAULT_SEED, 1, NULL) == ORR_OK;
}

// The cells of a world at tick 0 under the first rules that work, which show what columns there
// are.
static char *sample_cells(const Study *study) {
    Bench bench = {0};
    for (uint64_t variant = 0;; variant++) {
        orr_error error = {0};
        set_variant(study, variant, &bench);
        if (start_any_world(study, bench.runner, &error)) break;
        if (variant + 1 == study->variants.count) fail("%s", error.message);
    }
    fetch_row(&bench, ORR_FORMAT_CELLS);
    orr_runner_free(bench.runner);
    return bench.row.items;
}

static char *header_of(const Study *study) {
    Draft draft;
    FILE *stream = draft_open(&draft);
    if (study->columns) {
        csv_write_header(stream, study->columns);
        fputs(study->timed ? TIMING_COLUMNS "\n" : "\n", stream);
    }
    return draft_close(&draft);
}

Study study_plan(const Options *options) {
    Study study = {.options = options,
                   .play = play_from_options(options, CLOCK_THREAD_CPUTIME_ID),
                   .histories =
                       options->text[OPTION_HISTORIES] ? options->count[OPTION_HISTORIES] : 1,
                   .desc = world_desc(options),
                   .meters = options->text[OPTION_FLOWS] ? ORR_METER_FLOWS : 0,
                   .timed = options->text[OPTION_TIMING] != NULL};
    study.seeds = seeds_read(options);
    study.variants = variants_read(options);
    const uint64_t runs_a_seed = study.variants.count * study.histories;
    if (study.seeds.count > COUNT_LIMIT / runs_a_seed) wrong_call("the sweep has too many runs");
    study.runs = study.seeds.count * runs_a_seed;

    char *sample = sample_cells(&study);
    if (options->text[OPTION_JSON])
        free(sample);
    else
        study.columns = sample;
    study.header = header_of(&study);
    return study;
}

void study_free(const Study *study) {
    variants_free(&study->variants);
    seeds_free(&study->seeds);
    free(study->columns);
    free(study->header);
}

char *study_seed(const Study *study, uint64_t number) {
    return seeds_at(&study->seeds, number / study->histories % study->seeds.count);
}

uint32_t study_history(const Study *study, uint64_t number) {
    return (uint32_t)(number % study->histories + 1);
}

static char *line_for(const Study *study, Bench *bench, const Timing *timing) {
    Draft draft;
    FILE *stream = draft_open(&draft);
    if (study->columns) {
        csv_write_cells(stream, study->columns, fetch_row(bench, ORR_FORMAT_CELLS));
        if (study->timed) timing_write_csv(stream, timing);
        fputc('\n', stream);
    } else {
        timing_write_json(stream, fetch_row(bench, ORR_FORMAT_JSON), study->timed ? timing : NULL);
    }
    return draft_close(&draft);
}

static orr_status start_run(const Study *study, uint64_t number, Bench *bench, orr_error *error) {
    char *seed = study_seed(study, number);
    const orr_status status =
        orr_runner_start(bench->runner, seed, study_history(study, number), error);
    free(seed);
    return status;
}

static uint64_t variant_of(const Study *study, uint64_t number) {
    return number / study->histories / study->seeds.count;
}

char *study_preview(const Study *study, uint64_t number, Bench *bench) {
    set_variant(study, variant_of(study, number), bench);
    start_run(study, number, bench, NULL);
    return line_for(study, bench, &(Timing){0});
}

// Only a run that reaches its end leaves files.
static orr_status finish_with_logs(const Study *study, uint64_t number, orr_runner *runner,
                                   orr_error *error) {
    Logs logs;
    folders_open_logs(study->options, number, &logs);
    orr_world *world = orr_runner_world(runner);
    logs_start(&logs, world);
    orr_status status = ORR_OK;
    uint32_t ended = false;
    while (!ended && !interrupted()) { // these steps are too short to call the hook
        status = orr_runner_step(runner, logs_patience(&logs), &ended, error);
        if (status == ORR_OK) logs_write(&logs, ended);
    }
    if (ended && status == ORR_OK)
        logs_commit(&logs);
    else
        logs_discard(&logs);
    orr_world_free(world);
    return status;
}

Row study_run(const Study *study, uint64_t number, Bench *bench) {
    set_variant(study, variant_of(study, number), bench);
    orr_error error;
    const double start = seconds_on(study->play.cpu_clock);
    orr_status status = start_run(study, number, bench, &error);
    const double made = seconds_on(study->play.cpu_clock), wall = seconds_on(CLOCK_MONOTONIC);
    if (status == ORR_OK)
        status = folders_wanted(study->options)
                     ? finish_with_logs(study, number, bench->runner, &error)
                     : orr_runner_step(bench->runner, UINT64_MAX, NULL, &error);
    const Timing timing = {made - start, seconds_on(study->play.cpu_clock) - made,
                           seconds_on(CLOCK_MONOTONIC) - wall};
    return (Row){.line = line_for(study, bench, &timing),
                 .failure = status == ORR_OK ? NULL : formatted("%s", error.message)};
}

void row_free(const Row *row) {
    free(row->line);
    free(row->failure);
}
