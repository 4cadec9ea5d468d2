#include "rpc/arguments.h"

#include "world/spec/json_arguments.h"
#include "world/turns/players.h"

#include <inttypes.h>

static orr_status read_player(Call *call, const cJSON *value) {
    static const Field player = {.name = "player", .size = sizeof(uint32_t), .type = FIELD_U32};
    uint32_t number = 0;
    TRY(json_argument_read(call->world->rules, &player, value, &number, call->error));
    if (call->caller != ORR_HOST && number != call->caller)
        return REFUSE(call->error, ORR_FORBIDDEN, "player %" PRIu32 " can't speak for another",
                      call->caller);
    return player_find(call->world, number, &call->player, call->error);
}

static orr_status read_argument(Call *call, const Method *method, const cJSON *argument,
                                void *record) {
    const Field *field = field_named(method->parameters, argument->string);
    if (!field && strcmp(argument->string, "player") != 0)
        return json_argument_refuse(method, argument->string, "player", call->error);
    if (cJSON_IsNull(argument)) return ORR_OK;
    return field ? json_argument_read(call->world->rules, field, argument, record, call->error)
                 : read_player(call, argument);
}

orr_status arguments_read(Call *call, const Method *method, const cJSON *params, void *record) {
    if (is_for_host(method) && call->caller != ORR_HOST)
        return REFUSE(call->error, ORR_FORBIDDEN, "only the host may call %s", method->name);
    if (json_is_given(params) && !cJSON_IsObject(params) &&
        (!cJSON_IsArray(params) || params->child))
        return REFUSE(call->error, ORR_INVALID_ARGUMENT,
                      "%s takes its parameters by name, in an object", method->name);
    for (const cJSON *argument = params ? params->child : NULL; argument; argument = argument->next)
        TRY(read_argument(call, method, argument, record));
    return json_arguments_require(method, params, call->error);
}
