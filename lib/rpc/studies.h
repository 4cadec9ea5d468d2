// The methods that give a summary, and the row of a run.
#ifndef ORRERY_RPC_STUDIES_H
#define ORRERY_RPC_STUDIES_H

#include "rpc/builtin.h"

extern const Field run_parameters[];

orr_status answer_summary(Call *call, const Arguments *arguments);
orr_status answer_run(Call *call, const Arguments *arguments);

#endif
