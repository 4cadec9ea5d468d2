// The file that --profile names. It is the first player's, and is new if it isn't there.
#ifndef CLI_PROFILE_H
#define CLI_PROFILE_H

#include "io/output.h"

#include <orrery/profile.h>

// These do nothing for an output that has no stream.

// Lets the profile's unlocks into the world.
void profile_enter(const Output *file, orr_world *world);
// Pays it for the world's raids, buys the upgrade `unlock` unless that is 0, and commits the file.
void profile_pay(Output *file, const orr_world *world, uint32_t unlock);

#endif
