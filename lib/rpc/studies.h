// The methods that give a summary, measures and the row of a run, and that work the meters.
#ifndef ORRERY_RPC_STUDIES_H
#define ORRERY_RPC_STUDIES_H

#include "rpc/builtin.h"

extern const Field run_parameters[], meter_parameters[];

orr_status answer_summary(Call *call, const Arguments *arguments);
orr_status answer_measures(Call *call, const Arguments *arguments);
orr_status answer_set_meters(Call *call, const Arguments *arguments);
orr_status answer_clear_trades(Call *call, const Arguments *arguments);
orr_status answer_run(Call *call, const Arguments *arguments);

#endif
