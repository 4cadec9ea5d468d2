// The commands. Each returns the exit status, or gives up on its own.
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "options.h"

int command_run(const Options *options);
int command_galaxy(const Options *options);
int command_sweep(const Options *options);
int command_rules_check(const Options *options);
int command_rules_dump(const Options *options);
int command_rules_schema(const Options *options);
int command_replay(const Options *options);
int command_profile(const Options *options);
int command_serve(const Options *options);

#endif
