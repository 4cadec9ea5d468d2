// The files that --out, --save and --record name.
#ifndef CLI_RESULTS_H
#define CLI_RESULTS_H

#include "io/output.h"
#include "options.h"

typedef struct Results {
    Output report;
    Output save; // it has no stream unless it was asked for
} Results;

// Opens all three, and refuses two that are the same. The report goes to standard error if another
// has taken its stream.
void results_open(Results *results, const Options *options);

#endif
