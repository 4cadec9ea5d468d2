#include "results.h"

#include "recording.h"

#include <string.h>

typedef struct Named {
    const char *option;
    const Output *output;
} Named;

static void refuse_same(Named a, Named b, bool may_share_stream) {
    if (a.output->target && b.output->target && strcmp(a.output->target, b.output->target) == 0)
        wrong_call("--%s and --%s name the same file", a.option, b.option);
    if (!may_share_stream && a.output->stream && a.output->stream == b.output->stream)
        wrong_call("--%s and --%s can't share a stream", a.option, b.option);
}

void results_open(Results *results, const Options *options) {
    Output *report = &results->report, *logs = results->logs.files;
    results->save = results->profile = (Output){0};
    output_open(report, options->text[OPTION_OUT]);
    if (options->text[OPTION_SAVE]) output_open(&results->save, options->text[OPTION_SAVE]);
    if (options->text[OPTION_PROFILE])
        output_open(&results->profile, options->text[OPTION_PROFILE]);
    logs_open(&results->logs, options);
    const Named others[] = {{"record", recording_open(options)}, {"save", &results->save},
                            {"series", &logs[LOG_SERIES]},       {"prices", &logs[LOG_PRICES]},
                            {"traffic", &logs[LOG_TRAFFIC]},     {"trades", &logs[LOG_TRADES]},
                            {"profile", &results->profile}};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        refuse_same(others[i], (Named){"out", report}, true);
        for (size_t later = i + 1; later < COUNT_OF(others); later++)
            refuse_same(others[i], others[later], false);
        if (others[i].output->stream == report->stream) report->stream = stderr;
    }
}
