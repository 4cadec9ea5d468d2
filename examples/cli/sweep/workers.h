// Running a study on threads, and handing its rows over in order.
#ifndef CLI_SWEEP_WORKERS_H
#define CLI_SWEEP_WORKERS_H

#include "sweep/study.h"

// Called for one row at a time, on any of the threads.
typedef void RowSink(void *context, const Row *row);

// Returns when every row is handed over, or early after a deferred interrupt.
void workers_run(const Study *study, uint64_t threads, RowSink *sink, void *context);

#endif
