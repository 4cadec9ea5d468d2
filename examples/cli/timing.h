// The time that a run took, which the library can't know since it reads no clock.
#ifndef CLI_TIMING_H
#define CLI_TIMING_H

#include <stdio.h>

typedef struct Timing {
    double create_cpu, step_cpu, step_wall;
} Timing;

#define TIMING_COLUMNS ",timing.create_cpu_s,timing.step_cpu_s,timing.step_wall_s"

// Writes a JSON object as a line, with the timing added unless that is NULL.
void timing_write_json(FILE *stream, const char *object, const Timing *timing);

// The cells under TIMING_COLUMNS.
void timing_write_csv(FILE *stream, const Timing *timing);

#endif
