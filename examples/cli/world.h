// Making, loading and saving the world that the options ask for.
#ifndef CLI_WORLD_H
#define CLI_WORLD_H

#include "io/output.h"
#include "options.h"

#include <orrery/world.h>

// What the options say of a world, its rules aside. Its long calls end on a deferred interrupt.
orr_world_desc world_desc(const Options *options);
// The same, and they move the progress bar and drain the journal.
orr_world_desc world_desc_with_bar(const Options *options);

typedef struct Opened {
    orr_world *world;
    double cpu_seconds; // in the library's call alone, so not in making the rules
} Opened;

// Loads the save, or else makes a world with `last_setting`, which may be NULL, on top of the
// rules. Its long calls move the progress bar.
Opened world_open(const Options *options, const char *last_setting);

// Writes the save and commits the file.
void world_save(const orr_world *world, Output *file);

#endif
