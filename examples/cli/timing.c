#include "timing.h"

#include <string.h>

void timing_write_json(FILE *stream, const char *object, const Timing *timing) {
    fwrite(object, 1, strlen(object) - 1, stream);
    if (timing)
        fprintf(stream,
                ",\"timing\":{\"create_cpu_s\":%.9f,\"step_cpu_s\":%.9f,\"step_wall_s\":%.9f}",
                timing->create_cpu, timing->step_cpu, timing->step_wall);
    fputs("}\n", stream);
}

void timing_write_csv(FILE *stream, const Timing *timing) {
    fprintf(stream, ",%.9f,%.9f,%.9f", timing->create_cpu, timing->step_cpu, timing->step_wall);
}
