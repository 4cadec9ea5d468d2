// Writes a described struct as JSON.
#ifndef ORRERY_RPC_RECORD_H
#define ORRERY_RPC_RECORD_H

#include "rpc/call.h"

// As members of the object that is open.
void record_write_members(const Call *call, const Field *fields, const void *record);
void record_write(const Call *call, const Field *fields, const void *record);

#endif
