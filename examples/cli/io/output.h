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
    bool growing;        // what is written is worth keeping
    bool tracked;        // the temporary is removed if the process ends early
} Output;

// Occupies any closed standard stream, so that what is meant for it can't land in a file.
void output_setup(void);

// Fails now if the file couldn't be written later. NULL and "-" are standard output.
void output_open(Output *output, const char *path);

// The same on any thread, for a regular file that nobody else writes. It takes over `path`. An
// early end leaves NAME.partial, which the next attempt writes over.
void output_open_own(Output *output, char *path);
// Removes what was written to a file that was opened so.
void output_discard(Output *output);

// As output_open(), for lines that must outlast a failure or a kill. They go straight to a new
// file, or to NAME.partial if NAME holds something. With `resuming` it opens whichever of those is
// there, for reading too.
void output_open_growing(Output *output, const char *path, bool resuming);
// Where a growing file's lines are.
const char *output_growing_path(const Output *output);
// Writes whole lines through. If that fails, a growing file is left without any part of them.
void output_append(const Output *output, const char *lines);

// Fails if a write has, so that a long job ends at once.
void output_check(const Output *output);
void output_flush(const Output *output);

// Puts the finished file in its place.
void output_commit(Output *output);

// Leaves a growing file where it is, and says so.
void output_set_aside(Output *output);

#endif
