// The runs of one combination of a sweep.
#ifndef ORRERY_STUDY_RUNNER_H
#define ORRERY_STUDY_RUNNER_H

#include "base/json.h"

#include <orrery/study.h>

#define MAX_RUN_DAYS 1e9

// The latest run's row, in an orr_format.
orr_status runner_write(const orr_runner *runner, JsonWriter *text, uint32_t format,
                        orr_error *error);

const Allocator *runner_allocator(const orr_runner *runner);

#endif
