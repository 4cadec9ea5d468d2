// The numbered runs of a sweep. A row depends on its number alone, not on who runs it or when.
#ifndef CLI_SWEEP_STUDY_H
#define CLI_SWEEP_STUDY_H

#include "play.h"
#include "sweep/seeds.h"
#include "sweep/variants.h"

// Runs are numbered by variant, then seed, then history. Workers share it, read-only.
typedef struct Study {
    Variants variants;
    Seeds seeds;
    uint64_t histories;
    uint64_t runs;
    Play play;
    orr_world_desc desc;
    bool timed;
    cJSON *columns; // a flat record with the CSV's keys, or NULL for JSON lines
} Study;

// Fails if no variant has valid rules, since then the call itself is at fault.
Study study_plan(const Options *options);
void study_free(const Study *study);

void study_write_header(const Study *study, FILE *stream);

// A worker's latest ruleset, which most of its runs use again. It starts zeroed.
typedef struct RulesCache {
    bool filled;
    uint64_t variant;
    orr_rules *rules; // NULL if they were refused
    orr_error refusal;
} RulesCache;

typedef struct Row {
    char *line;    // with its line feed
    char *failure; // why the run failed, or NULL
} Row;

Row study_run(const Study *study, uint64_t number, RulesCache *cache);
void row_free(const Row *row);

#endif
