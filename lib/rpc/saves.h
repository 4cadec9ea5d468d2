// The methods that save and load a world.
#ifndef ORRERY_RPC_SAVES_H
#define ORRERY_RPC_SAVES_H

#include "rpc/builtin.h"

orr_status answer_save(Call *call, const Arguments *arguments);
orr_status answer_load(Call *call, const Arguments *arguments);

#endif
