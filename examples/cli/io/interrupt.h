// Ending early, by a signal or a failure, without leaving a half-written file.
#ifndef CLI_IO_INTERRUPT_H
#define CLI_IO_INTERRUPT_H

#include <stdbool.h>

typedef struct Temporary {
    char *path;
    struct Temporary *next;
} Temporary;

// From here on Ctrl-C removes the temporaries and ends the process, and a closed pipe or a file
// size limit is a failed write.
void interrupt_setup(void);

// Makes the next signal only raise interrupted() and close standard input, for work that has
// something to put in order. A second signal ends the process.
void interrupt_defer(void);

bool interrupted(void);

// Ends the process by the deferred signal, if one came, so that the shell sees why.
void interrupt_deliver(void);

// Makes a new file at the temporary's path and tracks it. Returns what open() does.
int temporary_create(Temporary *temporary);
void temporary_forget(const Temporary *temporary);
void temporaries_remove(void);

#endif
