#include "rpc/arguments.h"

#include "base/suggestion.h"
#include "world/catalog.h"
#include "world/parameters.h"
#include "world/players.h"

#include <inttypes.h>
#include <math.h>

static orr_status refuse_type(const Call *call, const Field *field, const char *wanted) {
    return REFUSE(call->error, ORR_INVALID_ARGUMENT, "%s must be %s", field->name, wanted);
}

static orr_status read_whole(const Call *call, const Field *field, const cJSON *value,
                             uint64_t *whole) {
    if (!cJSON_IsNumber(value) || floor(value->valuedouble) != value->valuedouble)
        return refuse_type(call, field, "a whole number");
    TRY(parameter_check_range(field, value->valuedouble, call->error));
    *whole = (uint64_t)(int64_t)value->valuedouble;
    return ORR_OK;
}

static orr_status read_choice(const Call *call, const Field *field, const cJSON *value,
                              uint64_t *whole) {
    const char *name = cJSON_IsString(value) ? value->valuestring : "";
    const Choice *choice = choice_named(field->choices, name);
    if (choice) {
        *whole |= choice->value;
        return ORR_OK;
    }
    Suggestion suggestion = {.given = name};
    for (choice = field->choices->items; choice->name; choice++)
        suggestion_offer(&suggestion, choice->name);
    return REFUSE(call->error, ORR_INVALID_ARGUMENT, "%s must be the name of an %s; %s",
                  field->name, field->choices->name, suggestion_text(&suggestion));
}

static orr_status read_flags(const Call *call, const Field *field, const cJSON *value,
                             uint64_t *whole) {
    if (!cJSON_IsArray(value)) return refuse_type(call, field, "a list of names");
    for (const cJSON *flag = value->child; flag; flag = flag->next)
        TRY(read_choice(call, field, flag, whole));
    return ORR_OK;
}

static orr_status read_item(const Call *call, const Field *field, const cJSON *value,
                            uint64_t *whole) {
    if (!cJSON_IsString(value)) return refuse_type(call, field, "a key in the rules, as text");
    const uint32_t index = catalog_find(call->world->rules, field->catalog, value->valuestring);
    if (index == NO_INDEX)
        return REFUSE(call->error, ORR_NOT_FOUND, "the rules' %s have no \"%.64s\"",
                      catalog_name(field->catalog), value->valuestring);
    *whole = index + 1;
    return ORR_OK;
}

// Reads any value that C holds as an integer.
static orr_status read_integer(const Call *call, const Field *field, const cJSON *value,
                               uint64_t *whole) {
    switch (field->type) {
    case FIELD_ENUM: return read_choice(call, field, value, whole);
    case FIELD_FLAGS: return read_flags(call, field, value, whole);
    case FIELD_ITEM: return read_item(call, field, value, whole);
    case FIELD_BOOL:
        *whole = cJSON_IsTrue(value) != 0;
        return cJSON_IsBool(value) ? ORR_OK : refuse_type(call, field, "true or false");
    default: return read_whole(call, field, value, whole);
    }
}

static orr_status read_value(const Call *call, const Field *field, const cJSON *value,
                             void *record) {
    void *place = (unsigned char *)record + field->offset;
    uint64_t whole = 0;
    switch (field->type) {
    case FIELD_JSON: *(const void **)place = value; return ORR_OK;
    case FIELD_TEXT:
        *(const char **)place = value->valuestring;
        return cJSON_IsString(value) ? ORR_OK : refuse_type(call, field, "text");
    case FIELD_REAL:
        *(double *)place = value->valuedouble;
        return cJSON_IsNumber(value) ? ORR_OK : refuse_type(call, field, "a number");
    default:
        TRY(read_integer(call, field, value, &whole));
        field_set_whole(field, record, whole);
        return ORR_OK;
    }
}

static orr_status read_player(Call *call, const cJSON *value) {
    static const Field player = {.name = "player", .type = FIELD_U32};
    uint64_t number = 0;
    TRY(read_whole(call, &player, value, &number));
    if (call->caller != ORR_HOST && number != call->caller)
        return REFUSE(call->error, ORR_FORBIDDEN, "player %" PRIu32 " can't speak for another",
                      call->caller);
    return player_find(call->world, (uint32_t)number, &call->player, call->error);
}

static orr_status refuse_unknown(const Call *call, const Method *method, const char *name) {
    Suggestion suggestion = {.given = name};
    EACH_FIELD (field, method->parameters) suggestion_offer(&suggestion, field->name);
    suggestion_offer(&suggestion, "player");
    return REFUSE(call->error, ORR_INVALID_ARGUMENT, "%s has no parameter \"%.64s\"; %s",
                  method->name, name, suggestion_text(&suggestion));
}

static orr_status read_argument(Call *call, const Method *method, const cJSON *argument,
                                void *record) {
    const Field *field = field_named(method->parameters, argument->string);
    if (!field && strcmp(argument->string, "player") != 0)
        return refuse_unknown(call, method, argument->string);
    if (cJSON_IsNull(argument)) return ORR_OK;
    return field ? read_value(call, field, argument, record) : read_player(call, argument);
}

static bool is_given(const cJSON *value) {
    return value && !cJSON_IsNull(value);
}

orr_status arguments_read(Call *call, const Method *method, const cJSON *params, void *record) {
    if (is_for_host(method) && call->caller != ORR_HOST)
        return REFUSE(call->error, ORR_FORBIDDEN, "only the host may call %s", method->name);
    if (is_given(params) && !cJSON_IsObject(params) && (!cJSON_IsArray(params) || params->child))
        return REFUSE(call->error, ORR_INVALID_ARGUMENT,
                      "%s takes its parameters by name, in an object", method->name);
    for (const cJSON *argument = params ? params->child : NULL; argument; argument = argument->next)
        TRY(read_argument(call, method, argument, record));
    EACH_FIELD (field, method->parameters)
        if (field->required && !is_given(cJSON_GetObjectItemCaseSensitive(params, field->name)))
            return REFUSE(call->error, ORR_INVALID_ARGUMENT, "%s needs the parameter \"%s\"",
                          method->name, field->name);
    return ORR_OK;
}
