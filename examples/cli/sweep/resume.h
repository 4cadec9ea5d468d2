// Taking up the rows that an earlier sweep left in its file.
#ifndef CLI_SWEEP_RESUME_H
#define CLI_SWEEP_RESUME_H

#include "io/output.h"
#include "sweep/study.h"

typedef struct Kept {
    bool header;
    uint64_t rows, failed;
} Kept;

// Checks that the file is the start of this study's, and leaves it ready for the next row, without
// a last line that was cut short. Otherwise it fails with the reason, and the file is as it was.
Kept resume(const Study *study, const Output *file);

#endif
