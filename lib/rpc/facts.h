// The methods that say what a world is: its hashes, seeds, rules and versions, and if it is sound.
#ifndef ORRERY_RPC_FACTS_H
#define ORRERY_RPC_FACTS_H

#include "rpc/builtin.h"

extern const Field hash_results[];
extern const Field verdict_results[];
extern const Field seed_results[];
extern const Field version_results[];

orr_status answer_hash(Call *call, const Arguments *arguments);
orr_status answer_verify(Call *call, const Arguments *arguments);
orr_status answer_seeds(Call *call, const Arguments *arguments);
orr_status answer_rules(Call *call, const Arguments *arguments);
orr_status answer_version(Call *call, const Arguments *arguments);

#endif
