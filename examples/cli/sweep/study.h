// The numbered runs of a sweep. A row depends on its number alone, not on who runs it or when.
#ifndef CLI_SWEEP_STUDY_H
#define CLI_SWEEP_STUDY_H

#include "play.h"
#include "sweep/seeds.h"
#include "sweep/variants.h"

#include <orrery/study.h>

// Runs are numbered by variant, then seed, then history. Workers share it, read-only.
typedef struct Study {
    const Options *options;
    Variants variants;
    Seeds seeds;
    uint64_t histories;
    uint64_t runs;
    Play play;
    orr_world_desc desc;
    uint32_t meters;
    bool timed;
    char *columns; // ORR_FORMAT_CELLS with the CSV's names, or NULL for JSON lines
    char *header;  // the CSV's first line, or empty
} Study;

// Fails if no variant has valid rules, since then the call itself is at fault.
Study study_plan(const Options *options);
void study_free(const Study *study);

// The seed is in a new block.
char *study_seed(const Study *study, uint64_t number);
uint32_t study_history(const Study *study, uint64_t number);

// What a worker keeps between runs, most of which have the variant of the last. It starts zeroed.
typedef struct Bench {
    uint64_t variant;
    orr_runner *runner;
    List row; // of bytes
} Bench;

void bench_free(const Bench *bench);

typedef struct Row {
    char *line;    // with its line feed
    char *failure; // why the run failed, or NULL
} Row;

Row study_run(const Study *study, uint64_t number, Bench *bench);
// The line of a run as it would be if it ended at once.
char *study_preview(const Study *study, uint64_t number, Bench *bench);
void row_free(const Row *row);

#endif
