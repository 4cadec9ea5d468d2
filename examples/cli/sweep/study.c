#include "sweep/study.h"

#include "io/csv.h"
#include "io/json.h"
#include "io/progress.h"
#include "io/text.h"
#include "summary.h"
#include "words.h"
#include "world.h"

#include <inttypes.h>
#include <stdlib.h>

static void cache_rules(const Study *study, uint64_t variant, RulesCache *cache) {
    if (cache->filled && cache->variant == variant) return;
    orr_rules_free(cache->rules);
    *cache = (RulesCache){.filled = true, .variant = variant};
    variants_rules(&study->variants, variant, &cache->rules, &cache->refusal);
}

// Returns the summary's results, or NULL with the reason in `error`.
static cJSON *results_of(const Study *study, const orr_world_desc *desc, const Play *play,
                         orr_error *error) {
    orr_world *world;
    const double start = seconds_on(play->cpu_clock);
    if (orr_world_create(desc, &world, error) != ORR_OK) return NULL;
    Timing timing = {.create_cpu = seconds_on(play->cpu_clock) - start};
    cJSON *results = NULL;
    List pilots;
    if (play_world(play, world, &timing, &pilots, error) == ORR_OK) {
        const Summary summary = summary_take(world, &pilots, study->timed ? &timing : NULL);
        results = summary_results(&summary);
        summary_free(&summary);
    }
    free(pilots.items);
    orr_world_free(world);
    return results;
}

// The record of one run. `error` is null unless it failed, and then it has no results.
static cJSON *record_of(const Study *study, orr_world_desc desc, uint64_t history, const Play *play,
                        const RulesCache *cache) {
    // The first history is the one that `orrery run` gives.
    const char *base = desc.history_seed ? desc.history_seed : desc.seed;
    char *history_seed =
        history > 1 ? formatted("%s#%" PRIu64, base, history) : formatted("%s", base);
    desc.history_seed = text_trim(history_seed);
    desc.rules = cache->rules;
    orr_error error = cache->refusal;
    cJSON *results = cache->rules ? results_of(study, &desc, play, &error) : NULL;

    cJSON *record = summary_identity(desc.seed, desc.history_seed);
    json_add_count(record, "history", history);
    json_merge(record, variants_values(&study->variants, cache->variant));
    cJSON *failure = results ? cJSON_CreateNull() : cJSON_CreateString(error.message);
    if (results) json_merge(record, results);
    json_merge(record, summary_origin(cache->rules));
    cJSON_AddItemToObject(record, "error", failure);
    free(history_seed);
    return record;
}

static const char *failure_in(const cJSON *record) {
    return cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(record, "error"));
}

// The record of a world at tick 0 under the first rules that work, which shows what fields there
// are.
static cJSON *sample_record(const Study *study) {
    const Play no_ticks = {
        .in_ticks = true, .pilot = study->play.pilot, .cpu_clock = study->play.cpu_clock};
    RulesCache cache = {0};
    for (uint64_t variant = 0;; variant++) {
        cache_rules(study, variant, &cache);
        cJSON *record = record_of(study, study->desc, 1, &no_ticks, &cache);
        if (!failure_in(record)) {
            orr_rules_free(cache.rules);
            return record;
        }
        if (variant + 1 == study->variants.count) fail("%s", failure_in(record));
        cJSON_Delete(record);
    }
}

static void refuse_clashing_keys(const cJSON *record) {
    for (const cJSON *field = record->child; field; field = field->next)
        if (cJSON_GetObjectItemCaseSensitive(record, field->string) != field)
            wrong_call("--vary %s would hide the result of that name; vary a key inside it",
                       field->string);
}

Study study_plan(const Options *options) {
    Study study = {.play = play_from_options(options, CLOCK_THREAD_CPUTIME_ID),
                   .histories =
                       options->text[OPTION_HISTORIES] ? options->count[OPTION_HISTORIES] : 1,
                   .desc = world_desc(options),
                   .timed = options->text[OPTION_TIMING] != NULL};
    study.desc.threads = 1; // the sweep's threads each run whole worlds
    study.seeds = seeds_read(options);
    study.variants = variants_read(options);
    const uint64_t runs_a_seed = study.variants.count * study.histories;
    if (study.seeds.count > COUNT_LIMIT / runs_a_seed) wrong_call("the sweep has too many runs");
    study.runs = study.seeds.count * runs_a_seed;

    cJSON *sample = csv_flatten(sample_record(&study));
    refuse_clashing_keys(sample);
    if (options->text[OPTION_JSON])
        cJSON_Delete(sample);
    else
        study.columns = sample;
    return study;
}

void study_free(const Study *study) {
    variants_free(&study->variants);
    seeds_free(&study->seeds);
    cJSON_Delete(study->columns);
}

void study_write_header(const Study *study, FILE *stream) {
    if (study->columns) csv_write_header(stream, study->columns);
}

// Consumes the record.
static char *line_for(const Study *study, cJSON *record) {
    char *line;
    size_t length;
    FILE *stream = open_memstream(&line, &length);
    if (!stream) fail("out of memory");
    if (study->columns) {
        cJSON *flat = csv_flatten(record);
        csv_write_row(stream, study->columns, flat);
        cJSON_Delete(flat);
    } else {
        json_write(stream, record, "\n");
    }
    if (ferror(stream) || fclose(stream) != 0) fail("out of memory");
    return line;
}

Row study_run(const Study *study, uint64_t number, RulesCache *cache) {
    const uint64_t galaxy = number / study->histories;
    cache_rules(study, galaxy / study->seeds.count, cache);
    char *seed = seeds_at(&study->seeds, galaxy % study->seeds.count);
    orr_world_desc desc = study->desc;
    desc.seed = seed;
    cJSON *record = record_of(study, desc, number % study->histories + 1, &study->play, cache);
    free(seed);

    char *failure = failure_in(record) ? formatted("%s", failure_in(record)) : NULL;
    return (Row){.line = line_for(study, record), .failure = failure};
}

void row_free(const Row *row) {
    free(row->line);
    free(row->failure);
}
