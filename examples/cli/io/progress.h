// The progress bar, which shows on a terminal once work has turned out to be long.
#ifndef CLI_IO_PROGRESS_H
#define CLI_IO_PROGRESS_H

#include <stdint.h>
#include <stdio.h>
#include <time.h>

double seconds_on(clockid_t clock);

// `data` is the stream that the work writes to as it goes, or NULL. On a terminal that shows
// progress by itself, and a bar would garble it.
void progress_begin(const char *label, FILE *data);
void progress_update(uint64_t done, uint64_t total);
void progress_end(void);

// Clears the line for a message. The next update draws the bar again.
void progress_erase(void);

#endif
