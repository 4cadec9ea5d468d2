// orrery run
#include "commands.h"

#include "io/progress.h"
#include "profile.h"
#include "recording.h"
#include "results.h"
#include "summary.h"
#include "world.h"

#include <orrery/study.h>

#include <stdlib.h>

static void write_json(const orr_world *world, const List *pilots, const Timing *timing,
                       FILE *stream) {
    uint64_t size;
    orr_error error;
    const uint32_t count = (uint32_t)pilots->count;
    require(orr_world_summary(world, pilots->items, count, ORR_FORMAT_JSON, NULL, 0, &size, &error),
            &error);
    char *json = reallocate(NULL, size);
    require(
        orr_world_summary(world, pilots->items, count, ORR_FORMAT_JSON, json, size, NULL, &error),
        &error);
    timing_write_json(stream, json, timing);
    free(json);
}

static void warn_of_refusals(const List *refused) {
    for (size_t i = 0; i < refused->count; i++) {
        const orr_scheduled *entry = &LIST_AT(refused, orr_scheduled, i);
        note("schedule.%s: %s was refused at tick %llu, as %s", entry->key, entry->method,
             (unsigned long long)entry->tick, orr_status_name((orr_status)entry->status));
    }
}

static void write_summary(const Options *options, const orr_world *world, const List *pilots,
                          const Timing *timing, FILE *stream) {
    const Summary summary =
        summary_take(world, pilots, options->text[OPTION_TIMING] ? timing : NULL);
    warn_of_refusals(&summary.refused);
    if (options->text[OPTION_JSON])
        write_json(world, pilots, summary.timing, stream);
    else
        summary_write_text(&summary, stream);
    summary_free(&summary);
}

int command_run(const Options *options) {
    const Play play = play_from_options(options, CLOCK_PROCESS_CPUTIME_ID);
    Results files;
    results_open(&files, options);

    const Opened opened = world_open(options, NULL);
    recording_start(options, opened.world);
    profile_enter(&files.profile, opened.world);
    logs_start(&files.logs, opened.world);
    Timing timing = {.create_cpu = opened.cpu_seconds};
    List pilots;
    orr_error error;
    progress_begin("Running", NULL);
    require(play_world(&play, opened.world, &files.logs, &timing, &pilots, &error), &error);
    progress_end();

    logs_commit(&files.logs);
    if (files.save.stream) world_save(opened.world, &files.save);
    recording_finish();
    profile_pay(&files.profile, opened.world, 0);
    write_summary(options, opened.world, &pilots, &timing, files.report.stream);
    output_commit(&files.report);
    free(pilots.items);
    orr_world_free(opened.world);
    return STATUS_OK;
}
