// Reads a method's parameters from JSON, for JSON-RPC and for the rules' schedule.
#ifndef ORRERY_WORLD_SPEC_JSON_ARGUMENTS_H
#define ORRERY_WORLD_SPEC_JSON_ARGUMENTS_H

#include "world/spec/spec.h"

static inline bool json_is_given(const cJSON *value) {
    return value && !cJSON_IsNull(value);
}

// Reads one value into its field of `record`. Text stays in the JSON tree.
orr_status json_argument_read(const Rules *rules, const Field *field, const cJSON *value,
                              void *record, orr_error *error);
// Refuses a name that is no parameter. `also` is a further name to suggest, or NULL.
orr_status json_argument_refuse(const Method *method, const char *name, const char *also,
                                orr_error *error);
// Refuses an object that lacks a required parameter.
orr_status json_arguments_require(const Method *method, const cJSON *params, orr_error *error);

#endif
