// Writing a file all or nothing: it grows under a temporary name, and is synced and renamed at the
// end. Devices, pipes and the standard streams are written in place.
#ifndef CLI_IO_OUTPUT_H
#define CLI_IO_OUTPUT_H

#include "io/interrupt.h"

#include <stdio.h>

typedef struct Output {
    FILE *stream;
    const char *path;    // as the user gave it, or NULL for standard output
    char *target;        // where links lead, or NULL if it is written in place
    Temporary temporary; // tracked by its address, so an open Output can't be moved
} Output;

// Occupies any closed standard stream, so that what is meant for it can't land in a file.
void output_setup(void);

// Fails now if the file couldn't be written later. NULL and "-" are standard output.
void output_open(Output *output, const char *path);

// Fails if a write has, so that a long job ends at once.
void output_check(const Output *output);
void output_flush(const Output *output);

// Puts the finished file in its place.
void output_commit(Output *output);

// Keeps what is written under the temporary name, and says so.
void output_set_aside(Output *output);

#endif
