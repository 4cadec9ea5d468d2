// The files that a run writes.
#ifndef CLI_RESULTS_H
#define CLI_RESULTS_H

#include "logs.h"

typedef struct Results {
    Output report;
    Output save, profile; // each has no stream unless it was asked for
    Logs logs;
} Results;

// Opens them all, and refuses two that are the same. The report goes to standard error if another
// has taken its stream.
void results_open(Results *results, const Options *options);

#endif
