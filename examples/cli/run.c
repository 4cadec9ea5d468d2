// orrery run
#include "commands.h"

#include "io/json.h"
#include "io/progress.h"
#include "summary.h"
#include "world.h"

#include <string.h>

static void write_json(const orr_world *world, const Summary *summary, FILE *stream) {
    orr_rules *rules = orr_world_rules(world);
    cJSON *object = summary_identity(summary->survey.seed, summary->history_seed);
    json_merge(object, summary_results(summary));
    json_merge(object, summary_origin(rules));
    json_write(stream, object, "\n");
    orr_rules_free(rules);
}

static void write_summary(const Options *options, const orr_world *world, const Timing *timing,
                          FILE *stream) {
    const Summary summary = summary_take(world, options->text[OPTION_TIMING] ? timing : NULL);
    if (options->text[OPTION_JSON])
        write_json(world, &summary, stream);
    else
        summary_write_text(&summary, stream);
    summary_free(&summary);
}

int command_run(const Options *options) {
    const Play play = play_from_options(options, CLOCK_PROCESS_CPUTIME_ID);
    Output report, save = {0};
    output_open(&report, options->text[OPTION_OUT]);
    if (options->text[OPTION_SAVE]) output_open(&save, options->text[OPTION_SAVE]);
    if (save.target && report.target && strcmp(save.target, report.target) == 0)
        wrong_call("--save and --out name the same file");
    if (save.stream == report.stream) report.stream = stderr; // leaves the piped save clean

    const Opened opened = world_open(options, NULL);
    Timing timing = {.create_cpu = opened.cpu_seconds};
    orr_error error;
    progress_begin("Running", NULL);
    require(play_world(&play, opened.world, &timing, &error), &error);
    progress_end();

    if (save.stream) world_save(opened.world, &save);
    write_summary(options, opened.world, &timing, report.stream);
    output_commit(&report);
    orr_world_free(opened.world);
    return STATUS_OK;
}
