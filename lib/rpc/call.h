// One JSON-RPC request on its way to an answer.
#ifndef ORRERY_RPC_CALL_H
#define ORRERY_RPC_CALL_H

#include "world/spec/record.h"

typedef struct Call {
    World *world;
    uint32_t caller; // ORR_HOST, or the number of the one player that it may speak for
    uint32_t player; // the index of the player that it does speak for
    JsonWriter *json;
    orr_error *error;

    // What a refused command found, which goes in the error's data.
    const Field *result_fields;
    orr_result result;
} Call;

static inline void call_write(const Call *call, const Field *fields, const void *record) {
    record_write(call->json, call->world->rules, fields, record);
}

static inline void call_write_members(const Call *call, const Field *fields, const void *record) {
    record_write_members(call->json, call->world->rules, fields, record);
}

#endif
