// Finds a method by its name, and writes its result.
#ifndef ORRERY_RPC_METHODS_H
#define ORRERY_RPC_METHODS_H

#include "rpc/call.h"

// `exists` says whether there is such a method.
orr_status method_answer(Call *call, const char *name, const cJSON *params, bool *exists);

#endif
