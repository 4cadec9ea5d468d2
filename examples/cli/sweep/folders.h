// A sweep's --series, --prices, --traffic and --trades. Each names a folder, which gets a file for
// each run. Whoever makes a run writes its files, before handing in its row.
#ifndef CLI_SWEEP_FOLDERS_H
#define CLI_SWEEP_FOLDERS_H

#include "logs.h"

bool folders_wanted(const Options *options);

// Makes those that are missing. Unless the sweep resumes, they must be empty.
void folders_prepare(const Options *options);

// Opens the files of the run that has this number, counting from 0.
void folders_open_logs(const Options *options, uint64_t number, Logs *logs);

// The path of a file that the run should have left and hasn't, in a new block, or NULL.
char *folders_find_missing(const Options *options, uint64_t number);

#endif
