// A method that is neither a view nor a command.
#ifndef ORRERY_RPC_BUILTIN_H
#define ORRERY_RPC_BUILTIN_H

#include "rpc/call.h"

// The parameters of all such methods.
typedef struct Arguments {
    uint64_t ticks, since;
    uint32_t limit, quick, pilot, history, meters, unlock;
    double seconds, speed, days;
    const char *text;
    const void *json; // a cJSON
} Arguments;

// Its kind says only who may call it.
enum { FOR_ALL = 0, FOR_HOST = FIRST_HOST_KIND };

// An array of them ends with END_OF_SPECS.
typedef struct Builtin {
    Method method;
    const Field *results; // NULL if the doc says what the result is
    orr_status (*answer)(Call *call, const Arguments *arguments);
} Builtin;

#endif
