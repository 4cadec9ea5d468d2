// Writing the journal that --record asks for. Without that option, these do nothing.
#ifndef CLI_RECORDING_H
#define CLI_RECORDING_H

#include "io/output.h"
#include "options.h"

#include <orrery/world.h>

// Returns the journal's file, which has no stream if there is none.
const Output *recording_open(const Options *options);
void recording_start(const Options *options, orr_world *world);

// Moves what the world has recorded into the file's buffer, so that memory stays level.
void recording_drain(void);
// Also hands it to the system, where it outlives the process. False if a write has failed.
bool recording_flush(void);

// Ends the journal and commits the file.
void recording_finish(void);

#endif
