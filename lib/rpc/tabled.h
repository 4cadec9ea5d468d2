// Answers the methods that come from the specs of views and commands.
#ifndef ORRERY_RPC_TABLED_H
#define ORRERY_RPC_TABLED_H

#include "rpc/call.h"

orr_status answer_view(Call *call, const ViewSpec *spec, const cJSON *params);
// Only checks the command, unless `carry_out`.
orr_status answer_command(Call *call, const CommandSpec *spec, const cJSON *params, bool carry_out);

#endif
