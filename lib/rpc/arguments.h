// Reads a request's named parameters into a record.
#ifndef ORRERY_RPC_ARGUMENTS_H
#define ORRERY_RPC_ARGUMENTS_H

#include "rpc/call.h"

// Refuses a method that the caller may not use. Otherwise fills the fields of `record` that
// `params` gives, and takes `player` into the call. Texts and JSON stay in `params`.
orr_status arguments_read(Call *call, const Method *method, const cJSON *params, void *record);

#endif
