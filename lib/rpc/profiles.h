// The methods that take a profile, in base64.
#ifndef ORRERY_RPC_PROFILES_H
#define ORRERY_RPC_PROFILES_H

#include "rpc/builtin.h"

orr_status answer_update_profile(Call *call, const Arguments *arguments);
orr_status answer_apply_profile(Call *call, const Arguments *arguments);

#endif
