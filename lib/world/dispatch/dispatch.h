// Takes a query or a command through the checks that its spec implies, and on to its functions.
// `player` is an index, or NO_INDEX for the host.
#ifndef ORRERY_WORLD_DISPATCH_DISPATCH_H
#define ORRERY_WORLD_DISPATCH_DISPATCH_H

#include "world/spec/spec.h"

extern const Choices module_choices;

orr_status world_view(const World *world, uint32_t player, const orr_query *query, RowSink *rows,
                      orr_error *error);

// Both take a zeroed `result`, and fill in the command's `length` if its text ends in a NUL.
orr_status world_check(const World *world, uint32_t player, orr_command *command,
                       orr_result *result, orr_error *error);
// Runs a command that has just passed world_check.
orr_status world_carry_out(World *world, uint32_t player, const orr_command *command,
                           orr_result *result, orr_error *error);
// Checks a command and runs it. One that comes from outside goes through journalled_command.
orr_status world_command(World *world, uint32_t player, orr_command *command, orr_result *result,
                         orr_error *error);

#endif
