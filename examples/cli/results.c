#include "results.h"

#include "recording.h"

#include <string.h>

static void refuse_same(const Output *a, const Output *b, const char *names) {
    if (a->target && b->target && strcmp(a->target, b->target) == 0)
        wrong_call("%s name the same file", names);
}

void results_open(Results *results, const Options *options) {
    Output *report = &results->report, *save = &results->save;
    *save = (Output){0};
    output_open(report, options->text[OPTION_OUT]);
    if (options->text[OPTION_SAVE]) output_open(save, options->text[OPTION_SAVE]);
    const Output *journal = recording_open(options);
    refuse_same(save, report, "--save and --out");
    refuse_same(journal, report, "--record and --out");
    refuse_same(journal, save, "--record and --save");
    if (save->stream && save->stream == journal->stream)
        wrong_call("--record and --save can't share a stream");
    if (save->stream == report->stream || journal->stream == report->stream)
        report->stream = stderr;
}
