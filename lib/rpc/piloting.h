// The pilots that players have handed their ships to.
#ifndef ORRERY_RPC_PILOTING_H
#define ORRERY_RPC_PILOTING_H

#include "crew/crew.h"
#include "rpc/builtin.h"

void piloting_muster(const World *world, Crew *crew);

extern const Field pilot_results[];
orr_status answer_pilot(Call *call, const Arguments *arguments);
orr_status answer_set_pilot(Call *call, const Arguments *arguments);

#endif
