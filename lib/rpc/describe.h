// Writes the whole API as data, which bindings and the reference page are made from.
#ifndef ORRERY_RPC_DESCRIBE_H
#define ORRERY_RPC_DESCRIBE_H

#include "rpc/builtin.h"

void describe_api(JsonWriter *json, const Builtin *builtins);

#endif
