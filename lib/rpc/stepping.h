// The methods that run a world's clock, or set it back.
#ifndef ORRERY_RPC_STEPPING_H
#define ORRERY_RPC_STEPPING_H

#include "rpc/builtin.h"

extern const Field tick_results[];
extern const Field frame_results[];

orr_status answer_step(Call *call, const Arguments *arguments);
orr_status answer_advance(Call *call, const Arguments *arguments);
orr_status answer_reset(Call *call, const Arguments *arguments);

#endif
